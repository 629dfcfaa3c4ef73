#include <cstdio>
#include <queue>
using namespace std;
int R,C,d[55][55]; char g[55][55];
int dx[]={1,0,-1,0},dy[]={0,1,0,-1};
int main(){
    scanf("%d %d",&R,&C);
    queue<pair<int,int>> q; int sx=0,sy=0;
    for(int i=0;i<R;i++) for(int j=0;j<C;j++){
        scanf("%c",&g[i][j]);
        if(g[i][j]=='*') q.push({i,j});
        if(g[i][j]=='S') sx=i,sy=j;
    }
    q.push({sx,sy});
    while(!q.empty()){
        auto [x,y]=q.front(); q.pop();
        for(int k=0;k<4;k++){
            int a=x+dx[k],b=y+dy[k];
            if(a<0||b<0||a>=R||b>=C) continue;
            if(g[a][b]=='D'&&g[x][y]=='S'){printf("%d\n",d[x][y]+1);return 0;}
            if(g[a][b]!='.') continue;
            g[a][b]=g[x][y]; d[a][b]=d[x][y]+1; q.push({a,b});
        }
    }
    puts("KAKTUS");
}
