import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    static int R, C;
    static char[][] map;
    static int[][] fire, dist;
    static int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] in = br.readLine().split(" ");
        R = Integer.parseInt(in[0]);
        C = Integer.parseInt(in[1]);
        map = new char[R][C];
        fire = new int[R][C];
        dist = new int[R][C];
        Queue<int[]> fq = new LinkedList<>();
        Queue<int[]> jq = new LinkedList<>();
        for (int i = 0; i < R; i++) {
            map[i] = br.readLine().toCharArray();
            Arrays.fill(fire[i], -1);
            Arrays.fill(dist[i], -1);
            for (int j = 0; j < C; j++) {
                if (map[i][j] == 'F') { fq.add(new int[]{i, j}); fire[i][j] = 0; }
                if (map[i][j] == 'J') { jq.add(new int[]{i, j}); dist[i][j] = 0; }
            }
        }
        // 불 BFS
        while (!fq.isEmpty()) {
            int[] now = fq.poll();
            for (int k = 0; k < 4; k++) {
                int r = now[0] + dr[k], c = now[1] + dc[k];
                if (r < 0 || c < 0 || r >= R || c >= C) continue;
                if (fire[r][c] != -1) continue;
                fire[r][c] = fire[now[0]][now[1]] + 1;
                fq.add(new int[]{r, c});
            }
        }
        // 지훈 BFS
        while (!jq.isEmpty()) {
            int[] now = jq.poll();
            if (now[0] == 0 || now[1] == 0 || now[0] == R - 1 || now[1] == R - 1) {
                System.out.println(dist[now[0]][now[1]] + 1);
                return;
            }
            for (int k = 0; k < 4; k++) {
                int r = now[0] + dr[k], c = now[1] + dc[k];
                if (r < 0 || c < 0 || r >= R || c >= C) continue;
                if (dist[r][c] != -1 || map[r][c] == '#') continue;
                if (fire[r][c] != -1 && fire[r][c] <= dist[now[0]][now[1]] + 1) continue;
                dist[r][c] = dist[now[0]][now[1]] + 1;
                jq.add(new int[]{r, c});
            }
        }
        System.out.println("IMPOSSIBLE");
    }
}
