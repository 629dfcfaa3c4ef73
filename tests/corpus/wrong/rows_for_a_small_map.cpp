#include <bits/stdc++.h>
using namespace std;
string b[102];
int f[102][102], d[102][102];
int dx[4]={1,0,-1,0}, dy[4]={0,1,0,-1};

int main(){
    int t; cin>>t;
    while(t--){
        int w,h; cin>>w>>h; queue<pair<int,int>> fq, q;
        for(int i=0;i<h;i++){
            cin>>b[i];
            for(int j=0;j<w;j++){
                f[i][j]=d[i][j]=-1;
                if(b[i][j]=='*'){f[i][j]=0;fq.push({i,j});}
                if(b[i][j]=='@'){d[i][j]=0;q.push({i,j});}
            }
        }
        while(!fq.empty()){
            auto [x,y]=fq.front(); fq.pop();
            for(int k=0;k<4;k++){
                int nx=x+dx[k],ny=y+dy[k];
                if(nx<0||ny<0||nx>=h||ny>=w) continue;
                if(b[nx][ny]=='#'||f[nx][ny]>=0) continue;
                f[nx][ny]=f[x][y]+1; fq.push({nx,ny});
            }
        }
        bool ok=false;
        while(!q.empty()&&!ok){
            auto [x,y]=q.front(); q.pop();
            for(int k=0;k<4;k++){
                int nx=x+dx[k],ny=y+dy[k];
                if(nx<0||ny<0||nx>=h||ny>=w){cout<<d[x][y]+1<<"\n";ok=true;break;}
                if(b[nx][ny]=='#'||d[nx][ny]>=0) continue;
                if(f[nx][ny]!=-1&&f[nx][ny]<=d[x][y]+1) continue;
                d[nx][ny]=d[x][y]+1; q.push({nx,ny});
            }
        }
        if(!ok) cout<<"IMPOSSIBLE\n";
    }
}
