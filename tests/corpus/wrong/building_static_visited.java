import java.io.*;
import java.util.*;

class Main {
    static boolean[][] visited = new boolean[1000][1000];
    static int[] dy = {0, 0, 1, -1}, dx = {1, -1, 0, 0};

    static String solve(BufferedReader br) throws IOException {
        StringTokenizer st = new StringTokenizer(br.readLine());
        int w = Integer.parseInt(st.nextToken()), h = Integer.parseInt(st.nextToken());
        char[][] map = new char[h][];
        Deque<int[]> dq = new ArrayDeque<>();
        for (int y = 0; y < h; y++) {
            map[y] = br.readLine().toCharArray();
            for (int x = 0; x < w; x++) {
                if (map[y][x] == '*') dq.addFirst(new int[] {y, x, -1});
                if (map[y][x] == '@') dq.addLast(new int[] {y, x, 0});
            }
        }
        while (!dq.isEmpty()) {
            int[] cur = dq.pollFirst();
            for (int d = 0; d < 4; d++) {
                int y = cur[0] + dy[d], x = cur[1] + dx[d];
                if (y < 0 || x < 0 || y >= h || x >= w) {
                    if (cur[2] >= 0) return String.valueOf(cur[2] + 1);
                    continue;
                }
                if (map[y][x] != '.') continue;
                if (cur[2] < 0) {
                    map[y][x] = '*';
                    dq.addLast(new int[] {y, x, -1});
                } else if (!visited[y][x]) {
                    visited[y][x] = true;
                    dq.addLast(new int[] {y, x, cur[2] + 1});
                }
            }
        }
        return "IMPOSSIBLE";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine().trim());
        while (t-- > 0) System.out.println(solve(br));
    }
}
