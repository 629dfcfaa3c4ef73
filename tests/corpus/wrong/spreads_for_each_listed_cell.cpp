#include <cstdio>
#include <vector>
using namespace std;
struct P{int r,c;};
char mp[55][55];
bool vis[55][55];
int R,C,dr[4]={-1,1,0,0},dc[4]={0,0,-1,1};
vector<P> water,cur;
bool in(int r,int c){return r>=0&&c>=0&&r<R&&c<C;}
void spread(){
    vector<P> nw;
    for(P p:water)for(int d=0;d<4;d++){
        int r=p.r+dr[d],c=p.c+dc[d];
        if(in(r,c)&&mp[r][c]=='.'){mp[r][c]='*';nw.push_back({r,c});}
    }
    water=nw;
}
int main(){
    scanf("%d %d",&R,&C);
    for(int i=0;i<R;i++){
        scanf("%s",mp[i]);
        for(int j=0;j<C;j++){
            if(mp[i][j]=='S'){cur.push_back({i,j});vis[i][j]=true;}
            if(mp[i][j]=='*')water.push_back({i,j});
        }
    }
    for(int t=1;!cur.empty();t++){
        vector<P> nx;
        for(P p:cur){
            spread();
            for(int d=0;d<4;d++){
                int r=p.r+dr[d],c=p.c+dc[d];
                if(!in(r,c)||vis[r][c])continue;
                if(mp[r][c]=='D'){printf("%d\n",t);return 0;}
                if(mp[r][c]=='.'){vis[r][c]=true;nx.push_back({r,c});}
            }
        }
        cur.swap(nx);
    }
    printf("KAKTUS\n");
}
