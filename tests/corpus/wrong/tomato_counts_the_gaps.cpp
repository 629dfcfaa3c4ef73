#include <iostream>
#include <queue>
using namespace std;
int box[1000][1000];
int main() {
    ios::sync_with_stdio(0); cin.tie(0);
    int M, N, left_ = 0, days = 0;
    cin >> M >> N;
    queue<int> q;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) {
            cin >> box[i][j];
            if (box[i][j] == 1) q.push(i * M + j);
            else left_++;
        }
    int di[] = {0,0,1,-1}, dj[] = {1,-1,0,0};
    while (!q.empty() && left_ > 0) {
        days++;
        for (int s = q.size(); s > 0; s--) {
            int i = q.front() / M, j = q.front() % M;
            q.pop();
            for (int k = 0; k < 4; k++) {
                int a = i + di[k], b = j + dj[k];
                if (a < 0 || b < 0 || a >= N || b >= M || box[a][b] != 0) continue;
                box[a][b] = 1;
                left_--;
                q.push(a * M + b);
            }
        }
    }
    cout << (left_ ? -1 : days);
}
