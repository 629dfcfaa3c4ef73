#include <iostream>
#include <deque>
#include <string>
#include <vector>
using namespace std;

struct Info {
    int x;
    int y;
    int t;
    char type;
};

int r, c;
vector<string> v;
int mx[4] = {-1, 1, 0, 0};
int my[4] = {0, 0, -1, 1};

bool isExit(int x, int y) {
    return x == 0 || y == 0 || x == c - 1 || y == r - 1;
}

bool isValid(int x, int y) {
    return x >= 0 && y >= 0 && x < r && y < c;
}

int main() {
    cin >> r >> c;
    deque<Info> dq;
    for (int i = 0; i < r; i++) {
        string s;
        cin >> s;
        v.push_back(s);
        for (int j = 0; j < c; j++) {
            if (s[j] == 'F') dq.push_front({i, j, 0, 'F'});
            if (s[j] == 'J') dq.push_back({i, j, 0, 'J'});
        }
    }

    int answer = -1;
    while (!dq.empty()) {
        Info f = dq.front();
        dq.pop_front();
        if (f.type == 'J' && isExit(f.x, f.y)) {
            answer = f.t + 1;
            break;
        }
        for (int i = 0; i < 4; i++) {
            int xx = f.x + mx[i];
            int yy = f.y + my[i];
            if (isValid(xx, yy) && v[xx][yy] == '.') {
                v[xx][yy] = f.type;
                dq.push_back({xx, yy, f.t + 1, f.type});
            }
        }
    }

    if (answer < 0) cout << "IMPOSSIBLE";
    else cout << answer;
    return 0;
}
