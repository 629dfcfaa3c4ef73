#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
typedef long long ll;

char board[102][102];
int dist1[102][102]; // 물
int dist2[102][102]; // 고슴도치
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};
int n, m;

bool OOB(int x, int y){
  return x < 1 || x > n || y < 1 || y >= m;
}

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n >> m;
  memset(dist1, -1, sizeof(dist1));
  memset(dist2, -1, sizeof(dist2));
  queue<pair<int,int>> Q1, Q2;
  for(int i = 1; i <= n; i++){
    for(int j = 1; j <= m; j++){
      cin >> board[i][j];
      if(board[i][j] == '*'){
        Q1.push({i,j});
        dist1[i][j] = 0;
      }
      if(board[i][j] == 'S'){
        Q2.push({i,j});
        dist2[i][j] = 0;
      }
    }
  }
  while(!Q1.empty()){
    auto cur = Q1.front(); Q1.pop();
    for(int dir = 0; dir < 4; dir++){
      int nx = cur.X + dx[dir];
      int ny = cur.Y + dy[dir];
      if(OOB(nx, ny)) continue;
      if(dist1[nx][ny] >= 0 || board[nx][ny] == 'X' || board[nx][ny] == 'D') continue;
      dist1[nx][ny] = dist1[cur.X][cur.Y] + 1;
      Q1.push({nx,ny});
    }
  }
  while(!Q2.empty()){
    auto cur = Q2.front(); Q2.pop();
    for(int dir = 0; dir < 4; dir++){
      int nx = cur.X + dx[dir];
      int ny = cur.Y + dy[dir];
      if(OOB(nx, ny)) continue;
      if(dist2[nx][ny] >= 0 || board[nx][ny] == 'X') continue;
      if(dist1[nx][ny] != -1 && dist1[nx][ny] < dist2[cur.X][cur.Y] + 1) continue;
      dist2[nx][ny] = dist2[cur.X][cur.Y] + 1;
      if(board[nx][ny] == 'D'){
        cout << dist2[nx][ny];
        return 0;
      }
      Q2.push({nx,ny});
    }
  }
  cout << "KAKTUS";
}
