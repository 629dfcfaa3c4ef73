import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

class Main {
    static final int[][] DELTAS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    static int n, m;

    static boolean isIn(int r, int c) {
        return 0 <= r && r < n && 0 <= c && c < m;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        String[] rows = new String[n];
        int[][] wet = new int[n][m];
        boolean[][] seen = new boolean[n][m];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        int[] start = null;
        for (int r = 0; r < n; r++) {
            rows[r] = sc.next();
            Arrays.fill(wet[r], Integer.MAX_VALUE);
            for (int c = 0; c < m; c++) {
                if (rows[r].charAt(c) == 'S') start = new int[] {r, c, 0};
                if (rows[r].charAt(c) == '*') {
                    wet[r][c] = 0;
                    q.offer(new int[] {r, c});
                }
            }
        }
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            for (int[] d : DELTAS) {
                int nr = cur[0] + d[0];
                int nc = cur[1] + d[1];
                if (isIn(nr, nc) && rows[nr].charAt(nc) == '.' && wet[nr][nc] == Integer.MAX_VALUE) {
                    wet[nr][nc] = wet[cur[0]][cur[1]] + 1;
                    q.offer(new int[] {nr, nc});
                }
            }
        }
        q.offer(start);
        seen[start[0]][start[1]] = true;
        while (!q.isEmpty()) {
            int[] cur = q.pollFirst();
            if (rows[cur[0]].charAt(cur[1]) == 'D') {
                System.out.println(cur[2]);
                return;
            }
            for (int[] d : DELTAS) {
                int nr = cur[0] + d[0];
                int nc = cur[1] + d[1];
                if (!isIn(nr, nc) || seen[nr][nc] || rows[nr].charAt(nc) == 'X') continue;
                if (wet[nr][nc] > cur[2] + 1) {
                    seen[nr][nc] = true;
                    q.offer(new int[] {nr, nc, cur[2] + 1});
                }
            }
        }
        System.out.println("KAKTUS");
    }
}
