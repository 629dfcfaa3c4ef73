#include <bits/stdc++.h>
using namespace std;
int dx[]={1,-1,0,0},dy[]={0,0,1,-1};
int main(){
    int tc;cin>>tc;
    while(tc--){
        int w,h;cin>>w>>h;
        vector<string> v(h);
        vector<vector<int>> f(h,vector<int>(w,1e9)),d(h,vector<int>(w,-1));
        queue<pair<int,int>> a,b;
        for(int i=0;i<h;i++){cin>>v[i];
            for(int j=0;j<w;j++){
                if(v[i][j]=='*')a.push({i,j}),f[i][j]=0;
                if(v[i][j]=='@')b.push({i,j}),d[i][j]=0;
            }}
        while(a.size()){
            auto[x,y]=a.front();a.pop();
            for(int k=0;k<4;k++){int p=x+dx[k],q=y+dy[k];
                if(p>=0&&q>=0&&p<h&&q<w&&v[p][q]!='#'&&f[p][q]==1e9)f[p][q]=f[x][y]+1,a.push({p,q});}
        }
        bool esc=false;
        while(b.size()){
            auto[x,y]=b.front();b.pop();
            for(int k=0;k<4;k++){int p=x+dx[k],q=y+dy[k];
                if(p<0||q<0||p>=h||q>=w){
                    cout<<d[x][y]+1<<'\n';esc=true;
                    break;
                }
                if(v[p][q]=='#'||d[p][q]!=-1)continue;
                if(f[x][y]<=d[x][y]+1)continue;
                d[p][q]=d[x][y]+1;b.push({p,q});
            }
        }
        if(!esc)cout<<"IMPOSSIBLE\n";
    }
}
