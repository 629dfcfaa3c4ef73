import java.util.*;
public class Main {
    static int w,h;
    static char[][] map;
    static int[] dx={1,-1,0,0}, dy={0,0,1,-1};
    static Queue<int[]> fire, man;
    static int bfs(){
        int time=0;
        while(!man.isEmpty()){
            time++;
            int s=fire.size();
            while(s-->0){
                int[] c=fire.poll();
                for(int k=0;k<4;k++){
                    int x=c[0]+dx[k], y=c[1]+dy[k];
                    if(x<0||y<0||x>=h||y>=w) continue;
                    if(map[x][y]=='.'||map[x][y]=='@'){ map[x][y]='*'; fire.add(new int[]{x,y}); }
                }
            }
            s=man.size();
            while(s-->0){
                int[] c=man.poll();
                for(int k=0;k<4;k++){
                    int x=c[0]+dx[k], y=c[1]+dy[k];
                    if(x<0||y<0||x>=h||y>=w) return time;
                    if(map[x][y]=='.'){ map[x][y]='@'; man.add(new int[]{x,y}); }
                }
            }
        }
        return -1;
    }
    public static void main(String[] a){
        Scanner sc=new Scanner(System.in);
        int t=sc.nextInt();
        StringBuilder sb=new StringBuilder();
        while(t-->0){
            w=sc.nextInt(); h=sc.nextInt();
            map=new char[h][];
            fire=new ArrayDeque<>(); man=new ArrayDeque<>();
            for(int i=0;i<h;i++){
                map[i]=sc.nextLine().toCharArray();
                for(int j=0;j<w;j++){
                    if(map[i][j]=='*') fire.add(new int[]{i,j});
                    if(map[i][j]=='@') man.add(new int[]{i,j});
                }
            }
            int r=bfs();
            if(r<0) sb.append("IMPOSSIBLE\n");
            else sb.append(r).append("\n");
        }
        System.out.print(sb);
    }
}
