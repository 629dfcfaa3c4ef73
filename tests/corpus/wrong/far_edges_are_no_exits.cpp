#include <iostream>
#include <vector>
#include <string>
using namespace std;

struct pos { int r; int c; };
string mp[1005];
int n, m;

bool burnable(int r, int c) {
	if (r < 0 || c < 0 || r >= n || c >= m) return false;
	return mp[r][c] == '.' || mp[r][c] == 'J';
}
bool walkable(int r, int c) {
	if (r < 0 || c < 0 || r >= n || c >= m) return false;
	return mp[r][c] == '.';
}

int main() {
	cin >> n >> m;
	vector<pos> F, J;
	for (int i = 0; i < n; i++) cin >> mp[i];
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++) {
			if (mp[i][j] == 'F') F.push_back({ i,j });
			else if (mp[i][j] == 'J') J.push_back({ i,j });
		}

	for (int t = 1; J.size() != 0; t++) {
		for (int i = 0; i < (int)J.size(); i++) {
			if (J[i].r == 0 || J[i].c == 0 || J[i].r == n || J[i].c == m) {
				cout << t;
				return 0;
			}
		}
		vector<pos> F2, J2;
		for (int i = 0; i < (int)F.size(); i++) {
			int r = F[i].r, c = F[i].c;
			if (burnable(r - 1, c)) { mp[r - 1][c] = 'F'; F2.push_back({ r - 1,c }); }
			else if (burnable(r + 1, c)) { mp[r + 1][c] = 'F'; F2.push_back({ r + 1,c }); }
			else if (burnable(r, c - 1)) { mp[r][c - 1] = 'F'; F2.push_back({ r,c - 1 }); }
			else if (burnable(r, c + 1)) { mp[r][c + 1] = 'F'; F2.push_back({ r,c + 1 }); }
		}
		// 지훈 이동
		for (int i = 0; i < (int)J.size(); i++) {
			int r = J[i].r, c = J[i].c;
			if (walkable(r - 1, c)) { mp[r - 1][c] = 'J'; J2.push_back({ r - 1,c }); }
			if (walkable(r + 1, c)) { mp[r + 1][c] = 'J'; J2.push_back({ r + 1,c }); }
			if (walkable(r, c - 1)) { mp[r][c - 1] = 'J'; J2.push_back({ r,c - 1 }); }
			if (walkable(r, c + 1)) { mp[r][c + 1] = 'J'; J2.push_back({ r,c + 1 }); }
		}
		F = F2;
		J = J2;
	}
	cout << "IMPOSSIBLE";
	return 0;
}
