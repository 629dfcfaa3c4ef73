import java.io.*;
import java.util.*;

public class Main {
    static int w, h, ans;
    static boolean escaped;
    static char[][] map;
    static int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int T = Integer.parseInt(br.readLine());
        for (int tc = 1; tc <= T; tc++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            w = Integer.parseInt(st.nextToken());
            h = Integer.parseInt(st.nextToken());
            map = new char[h][w];
            Deque<int[]> q = new ArrayDeque<>();
            for (int i = 0; i < h; i++) {
                map[i] = br.readLine().toCharArray();
                for (int j = 0; j < w; j++) {
                    if (map[i][j] == '*') q.addFirst(new int[]{i, j, -1});
                    if (map[i][j] == '@') q.addLast(new int[]{i, j, 0});
                }
            }
            bfs(q);
            sb.append(escaped ? ans + "" : "IMPOSSIBLE").append("\n");
        }
        System.out.print(sb);
    }

    static void bfs(Deque<int[]> q) {
        while (!q.isEmpty()) {
            int[] c = q.poll();
            for (int i = 0; i < 4; i++) {
                int x = c[0] + dx[i], y = c[1] + dy[i];
                if (x < 0 || y < 0 || x >= h || y >= w) {
                    if (c[2] >= 0) {
                        escaped = true;
                        ans = c[2] + 1;
                    }
                    break;
                }
                if (map[x][y] != '.') continue;
                map[x][y] = c[2] < 0 ? '*' : '@';
                q.add(new int[]{x, y, c[2] < 0 ? -1 : c[2] + 1});
            }
        }
    }
}
