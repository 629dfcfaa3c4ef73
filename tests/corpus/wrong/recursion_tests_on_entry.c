#include <stdio.h>
int R,C,w[55][55],v[55][55],ans=9999;
char m[55][55];
int dx[]={0,1,0,-1},dy[]={1,0,-1,0};
int qx[3000],qy[3000],h,t;
void dfs(int x,int y,int d){
    if(x<0||y<0||x>=R||y>=C) return;
    if(v[x][y]||m[x][y]=='X') return;
    if(m[x][y]=='D'){ if(d<ans) ans=d; return; }
    if(w[x][y]<=d) return;
    v[x][y]=1;
    for(int k=0;k<4;k++) dfs(x+dx[k],y+dy[k],d+1);
}
int main(){
    int sx,sy;
    scanf("%d %d",&R,&C);
    for(int i=0;i<R;i++){
        scanf("%s",m[i]);
        for(int j=0;j<C;j++){
            w[i][j]=9999;
            if(m[i][j]=='*'){w[i][j]=0;qx[t]=i;qy[t++]=j;}
            if(m[i][j]=='S'){sx=i;sy=j;}
        }
    }
    while(h<t){
        int x=qx[h],y=qy[h++];
        for(int k=0;k<4;k++){
            int a=x+dx[k],b=y+dy[k];
            if(a<0||b<0||a>=R||b>=C) continue;
            if(m[a][b]=='X'||m[a][b]=='D'||w[a][b]!=9999) continue;
            w[a][b]=w[x][y]+1;
            qx[t]=a;qy[t++]=b;
        }
    }
    dfs(sx,sy,0);
    if(ans==9999) puts("KAKTUS"); else printf("%d\n",ans);
}
