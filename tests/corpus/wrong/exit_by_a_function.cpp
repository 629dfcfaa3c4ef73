#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
#define rep(i,n) for(int i=0;i<n;i++)
const int MOD=1e9+7;
int n,m; char g[1005][1005],fr[1005][1005];
int di[]={-1,1,0,0},dj[]={0,0,-1,1}; string L="UDLR";
void out(int i,int j){
    string s;
    while(fr[i][j]){
        s+=fr[i][j];
        int k=L.find(fr[i][j]);
        i-=di[k];j-=dj[k];
    }
    reverse(s.begin(),s.end());
    cout<<"YES\n"<<s.size()<<"\n"<<s<<"\n";
    exit(0);
}
int main(){
    cin>>n>>m;
    deque<array<int,2>> q;
    rep(i,n)rep(j,m){
        cin>>g[i][j];
        if(g[i][j]=='A'||g[i][j]=='M')q.push_back({i,j});
    }
    while(q.size()){
        auto [i,j]=q[0];q.pop_front();
        rep(k,4){
            int a=i+di[k],b=j+dj[k];
            if(a<0||b<0||a>=n||b>=m||g[a][b]!='.')continue;
            g[a][b]=g[i][j];
            q.push_back({a,b});
            if(g[a][b]=='A'){
                fr[a][b]=L[k];
                if(a==0||b==0||a==n-1||b==m-1)out(a,b);
            }
        }
    }
    cout<<"NO\n";
}
