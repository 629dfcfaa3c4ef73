import java.util.*;
import java.io.*;
public class Main {
    static int N, M;
    static int[][] map;
    static int[] fire, jihoon;
    static int[] dx = {0, 0, 1, -1}, dy = {1, -1, 0, 0};
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] nm = br.readLine().split(" ");
        N = Integer.parseInt(nm[0]); M = Integer.parseInt(nm[1]);
        map = new int[N][M];
        for (int i = 0; i < N; i++) {
            String s = br.readLine();
            for (int j = 0; j < M; j++) {
                switch (s.charAt(j)) {
                    case '#': map[i][j] = -1; break;
                    case 'F': map[i][j] = -2; fire = new int[]{i, j}; break;
                    case 'J': map[i][j] = 1; jihoon = new int[]{i, j}; break;
                }
            }
        }
        int r = bfs();
        System.out.println(r < 0 ? "IMPOSSIBLE" : String.valueOf(r));
    }
    static int bfs() {
        Queue<int[]> f = new LinkedList<>(), p = new LinkedList<>();
        f.add(fire);
        p.add(jihoon);
        int count = 0;
        while (!p.isEmpty()) {
            int fs = f.size();
            while (fs-- > 0) {
                int[] c = f.poll();
                for (int i = 0; i < 4; i++) {
                    int x = c[0] + dx[i], y = c[1] + dy[i];
                    if (x >= 0 && y >= 0 && x < N && y < M && map[x][y] >= 0) { map[x][y] = -2; f.add(new int[]{x, y}); }
                }
            }
            int ps = p.size();
            while (ps-- > 0) {
                int[] c = p.poll();
                if (c[0] == 0 || c[1] == 0 || c[0] == N - 1 || c[1] == M - 1) return count;
                for (int i = 0; i < 4; i++) {
                    int x = c[0] + dx[i], y = c[1] + dy[i];
                    if (map[x][y] == 0) { map[x][y] = 1; p.add(new int[]{x, y}); }
                }
            }
            count++;
        }
        return -1;
    }
}
