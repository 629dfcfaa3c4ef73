import java.io.*;
import java.util.*;

public class Main {
    static int n, m;
    static char[][] miro;
    static int[][] fireTime;
    static final int[] DX = {0, 1, 0, -1};
    static final int[] DY = {1, 0, -1, 0};

    static boolean isExit(int x, int y) {
        return x == n - 1 || y == m - 1;
    }

    static void burn() {
        Queue<int[]> q = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                fireTime[i][j] = Integer.MAX_VALUE;
                if (miro[i][j] == 'F') {
                    fireTime[i][j] = 0;
                    q.add(new int[]{i, j});
                }
            }
        }
        while (!q.isEmpty()) {
            int[] p = q.remove();
            for (int d = 0; d < 4; d++) {
                int x = p[0] + DX[d];
                int y = p[1] + DY[d];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                if (miro[x][y] == '#' || fireTime[x][y] != Integer.MAX_VALUE) continue;
                fireTime[x][y] = fireTime[p[0]][p[1]] + 1;
                q.add(new int[]{x, y});
            }
        }
    }

    static int run(int sx, int sy) {
        Queue<int[]> q = new ArrayDeque<>();
        boolean[][] v = new boolean[n][m];
        q.add(new int[]{sx, sy});
        v[sx][sy] = true;
        int time = 0;
        while (!q.isEmpty()) {
            int[] p = q.remove();
            time++;
            if (isExit(p[0], p[1])) return time;
            for (int d = 0; d < 4; d++) {
                int x = p[0] + DX[d];
                int y = p[1] + DY[d];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                if (miro[x][y] == '#' || v[x][y] || fireTime[x][y] <= time) continue;
                v[x][y] = true;
                q.add(new int[]{x, y});
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        miro = new char[n][];
        fireTime = new int[n][m];
        int sx = 0;
        int sy = 0;
        for (int i = 0; i < n; i++) {
            String s = br.readLine();
            miro[i] = s.toCharArray();
            if (s.contains("J")) {
                sx = i;
                sy = s.indexOf('J');
            }
        }
        burn();
        int result = run(sx, sy);
        System.out.println(result < 0 ? "IMPOSSIBLE" : String.valueOf(result));
    }
}
