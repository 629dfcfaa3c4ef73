#include <iostream>
using namespace std;
int N, M, best = 1e9;
int miro[102][102];
bool used[102][102];
void dfs(int r, int c, int len) {
    if (miro[r][c] == 0 || used[r][c]) return;
    if (r == N && c == M) {
        if (len < best) best = len;
        return;
    }
    used[r][c] = true;
    dfs(r + 1, c, len + 1);
    dfs(r, c + 1, len + 1);
    dfs(r - 1, c, len + 1);
    dfs(r, c - 1, len + 1);
    used[r][c] = false;
}
int main() {
    cin >> N >> M;
    for (int i = 1; i <= N; i++) {
        string s; cin >> s;
        for (int j = 1; j <= M; j++) miro[i][j] = s[j - 1] - '0';
    }
    dfs(1, 1, 1);
    cout << best;
}
