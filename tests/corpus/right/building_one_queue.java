import java.io.*;
import java.util.*;

class Main {
    static class Node {
        int r, c, sec;
        boolean fire;

        Node(int r, int c, int sec, boolean fire) {
            this.r = r;
            this.c = c;
            this.sec = sec;
            this.fire = fire;
        }
    }

    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    static Queue<Node> queue = new ArrayDeque<>();

    static int escape(char[][] building, int h, int w) {
        while (!queue.isEmpty()) {
            Node now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int nr = now.r + dr[d], nc = now.c + dc[d];
                if (nr < 0 || nr >= h || nc < 0 || nc >= w) {
                    if (!now.fire) return now.sec + 1;
                    continue;
                }
                if (building[nr][nc] != '.') continue;
                building[nr][nc] = now.fire ? '*' : '@';
                queue.offer(new Node(nr, nc, now.sec + 1, now.fire));
            }
        }
        return 0;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder sb = new StringBuilder();
        int T = Integer.parseInt(br.readLine().trim());
        for (int tc = 1; tc <= T; tc++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int w = Integer.parseInt(st.nextToken());
            int h = Integer.parseInt(st.nextToken());
            char[][] building = new char[h][];
            queue.clear();
            Node person = null;
            for (int i = 0; i < h; i++) {
                building[i] = br.readLine().toCharArray();
                for (int j = 0; j < w; j++) {
                    if (building[i][j] == '*') queue.offer(new Node(i, j, 0, true));
                    else if (building[i][j] == '@') person = new Node(i, j, 0, false);
                }
            }
            queue.offer(person);
            int sec = escape(building, h, w);
            sb.append(sec > 0 ? String.valueOf(sec) : "IMPOSSIBLE").append('\n');
        }
        System.out.print(sb);
    }
}
