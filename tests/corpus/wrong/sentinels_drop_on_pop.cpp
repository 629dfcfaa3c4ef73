#include <iostream>
#include <queue>
using namespace std;

struct P { int r, c; };
char forest[51][51];
bool v[51][51];
int R, C;
const int dr[] = { -1, 1, 0, 0 };
const int dc[] = { 0, 0, -1, 1 };

bool inRange(P p) { return 0 <= p.r && p.r < R && 0 <= p.c && p.c < C; }

int main(void)
{
	queue<P> w, s;
	cin >> R >> C;
	for (int i = 0; i < R; ++i) cin >> forest[i];
	for (int i = 0; i < R; ++i)
		for (int j = 0; j < C; ++j)
		{
			if (forest[i][j] == 'S') s.push({ i, j }), v[i][j] = 1, forest[i][j] = '.';
			if (forest[i][j] == '*') w.push({ i, j });
		}

	for (int sec = 0; !s.empty(); ++sec)
	{
		w.push({ -1, -1 }); // 구분자
		while (true)
		{
			P p = w.front(); w.pop();
			if (p.r == -1) break;
			for (int k = 0; k < 4; ++k)
			{
				P n = { p.r + dr[k], p.c + dc[k] };
				if (inRange(n) && forest[n.r][n.c] == '.')
				{
					forest[n.r][n.c] = '*';
					w.push(n);
				}
			}
		}
		s.push({ -1, -1 });
		while (true)
		{
			P p = s.front(); s.pop();
			if (p.r == -1) break;
			if (forest[p.r][p.c] == '*') continue;
			if (forest[p.r][p.c] == 'D')
			{
				cout << sec << '\n';
				return 0;
			}
			for (int k = 0; k < 4; ++k)
			{
				P n = { p.r + dr[k], p.c + dc[k] };
				if (!inRange(n) || v[n.r][n.c]) continue;
				if (forest[n.r][n.c] == 'X' || forest[n.r][n.c] == '*') continue;
				v[n.r][n.c] = 1;
				s.push(n);
			}
		}
	}
	cout << "KAKTUS\n";
}
