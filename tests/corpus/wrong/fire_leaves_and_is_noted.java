import java.io.*;
import java.util.*;
public class Main {
    static int w,h,ans=Integer.MAX_VALUE;static char[][] b;
    static int[] dy={1,-1,0,0},dx={0,0,1,-1};
    static class N{int y,x,t;boolean f;N(int y,int x,int t,boolean f){this.y=y;this.x=x;this.t=t;this.f=f;}}
    public static void main(String[] args)throws Exception{
        BufferedReader br=new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb=new StringBuilder();
        int T=Integer.parseInt(br.readLine());
        while(T-->0){
            StringTokenizer st=new StringTokenizer(br.readLine());
            w=Integer.parseInt(st.nextToken());h=Integer.parseInt(st.nextToken());
            b=new char[h][];
            LinkedList<N> q=new LinkedList<>();
            for(int i=0;i<h;i++){b[i]=br.readLine().toCharArray();
                for(int j=0;j<w;j++){
                    if(b[i][j]=='*')q.addFirst(new N(i,j,0,true));
                    if(b[i][j]=='@')q.addLast(new N(i,j,0,false));}}
            while(!q.isEmpty()){N c=q.poll();
                for(int d=0;d<4;d++){int y=c.y+dy[d],x=c.x+dx[d];
                    if(y<0||x<0||y>=h||x>=w){
                        ans=Math.min(ans,c.t+1);
                        continue;
                    }
                    if(b[y][x]=='.'){b[y][x]=c.f?'*':'@';q.add(new N(y,x,c.t+1,c.f));}}}
            sb.append(ans==Integer.MAX_VALUE?"IMPOSSIBLE":ans).append("\n");
        }
        System.out.print(sb);
    }
}
