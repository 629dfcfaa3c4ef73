#include <cstdio>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

int r, c;
char s[60][60];
int mv[5] = {0, 1, 0, -1, 0};
bool arrived;

vector<pii> step(const vector<pii>& v, char me) {
    vector<pii> ret;
    for (pii p : v) {
        for (int k = 0; k < 4; k++) {
            int a = p.first + mv[k], b = p.second + mv[k + 1];
            if (me == 'S' && s[a][b] == 'D') arrived = true;
            if (s[a][b] == '.' || (me == '*' && s[a][b] == 'S')) {
                s[a][b] = me;
                ret.push_back(pii(a, b));
            }
        }
    }
    return ret;
}

int main() {
    scanf("%d%d", &r, &c);
    vector<pii> w, h;
    for (int i = 1; i <= r; i++) {
        scanf("%s", s[i] + 1);
        for (int j = 1; j <= c; j++) {
            if (s[i][j] == '*') w.push_back(pii(i, j));
            if (s[i][j] == 'S') h.push_back(pii(i, j));
        }
    }
    int t = 0;
    do {
        t++;
        w = step(w, '*');
        h = step(h, 'S');
    } while (!arrived && !w.empty() && !h.empty());
    if (arrived) printf("%d\n", t);
    else puts("KAKTUS");
}
