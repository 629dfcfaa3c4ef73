#include <bits/stdc++.h>
using namespace std;
const int INF = 987654321;
const int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};
char a[1004][1004];
int n, m, sy, sx, fy = -1, fx = -1, y, x, ret;
int fire_check[1004][1004], person_check[1004][1004];

bool in(int a, int b){
    return 0 <= a && a < n && 0 <= b && b < m;
}
int main(){
    ios_base::sync_with_stdio(false); cin.tie(NULL);
    cin >> n >> m;
    fill(&fire_check[0][0], &fire_check[0][0] + 1004 * 1004, INF);
    for(int i = 0; i < n; i++){
        for(int j = 0; j < m; j++){
            cin >> a[i][j];
            if(a[i][j] == 'F'){
                fire_check[i][j] = 1;
                fy = i; fx = j;
            }else if(a[i][j] == 'J'){
                sy = i; sx = j;
            }
        }
    }
    queue<pair<int, int>> q;
    if(fy != -1) q.push({fy, fx});
    while(q.size()){
        tie(y, x) = q.front(); q.pop();
        for(int i = 0; i < 4; i++){
            int ny = y + dy[i], nx = x + dx[i];
            if(!in(ny, nx) || fire_check[ny][nx] != INF || a[ny][nx] == '#') continue;
            fire_check[ny][nx] = fire_check[y][x] + 1;
            q.push({ny, nx});
        }
    }
    person_check[sy][sx] = 1;
    q.push({sy, sx});
    while(q.size()){
        tie(y, x) = q.front(); q.pop();
        if(x == 0 || y == 0 || x == m - 1 || y == n - 1){
            ret = person_check[y][x];
            break;
        }
        for(int i = 0; i < 4; i++){
            int ny = y + dy[i], nx = x + dx[i];
            if(person_check[ny][nx] || a[ny][nx] == '#') continue;
            if(fire_check[ny][nx] <= person_check[y][x] + 1) continue;
            person_check[ny][nx] = person_check[y][x] + 1;
            q.push({ny, nx});
        }
    }
    if(ret) cout << ret << "\n";
    else cout << "IMPOSSIBLE\n";
    return 0;
}
