import java.util.*;
public class Main {
    static class Pos {
        int x, y, t;
        Pos(int x, int y, int t) { this.x = x; this.y = y; this.t = t; }
    }
    static int n, m, min = Integer.MAX_VALUE;
    static String[] g;
    static ArrayList<Pos> springs = new ArrayList<>();
    static boolean wet(int x, int y, int t) {
        for (Pos p : springs)
            if (Math.abs(p.x - x) + Math.abs(p.y - y) <= t) return true;
        return false;
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt(); m = sc.nextInt();
        g = new String[n];
        ArrayDeque<Pos> q = new ArrayDeque<>();
        boolean[][] v = new boolean[n][m];
        for (int i = 0; i < n; i++) {
            g[i] = sc.next();
            for (int j = 0; j < m; j++) {
                if (g[i].charAt(j) == '*') springs.add(new Pos(i, j, 0));
                if (g[i].charAt(j) == 'S') { q.add(new Pos(i, j, 0)); v[i][j] = true; }
            }
        }
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        while (!q.isEmpty()) {
            Pos p = q.poll();
            for (int k = 0; k < 4; k++) {
                int x = p.x + dx[k], y = p.y + dy[k];
                if (x < 0 || y < 0 || x >= n || y >= m || v[x][y]) continue;
                char ch = g[x].charAt(y);
                if (ch == 'D') { min = Math.min(min, p.t + 1); continue; }
                if (ch == 'X' || wet(x, y, p.t + 1)) continue;
                v[x][y] = true;
                q.add(new Pos(x, y, p.t + 1));
            }
        }
        System.out.println(min == 0 ? "KAKTUS" : min);
    }
}
