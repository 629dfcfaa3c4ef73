#include <bits/stdc++.h>
using namespace std;
char b[1001][1001];
int w,h,dx[]={1,-1,0,0},dy[]={0,0,1,-1};
queue<pair<int,int>> fq,pq;
int step(queue<pair<int,int>>&q,char ch){
    int n=q.size();
    while(n--){
        auto[x,y]=q.front();q.pop();
        for(int i=0;i<4;i++){
            int nx=x+dx[i],ny=y+dy[i];
            if(nx<0||ny<0||nx>=h||ny>=w){if(ch=='@')return 1;continue;}
            if(b[nx][ny]=='.'){b[nx][ny]=ch;q.push({nx,ny});}
        }
    }
    return 0;
}
int main(){
    ios::sync_with_stdio(0);cin.tie(0);
    int T;cin>>T;
    while(T--){
        cin>>w>>h;
        while(!pq.empty())pq.pop();
        for(int i=0;i<h;i++)for(int j=0;j<w;j++){
            cin>>b[i][j];
            if(b[i][j]=='*')fq.push({i,j});
            if(b[i][j]=='@')pq.push({i,j});
        }
        int t=0,ok=0;
        while(!pq.empty()&&!ok){
            t++;
            step(fq,'*');
            ok=step(pq,'@');
        }
        if(ok)cout<<t<<"\n";else cout<<"IMPOSSIBLE\n";
    }
}
