import java.util.*;
public class Main {
    static class Cell {
        int r, c, n;
        Cell(int r, int c, int n) { this.r = r; this.c = c; this.n = n; }
    }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt(), w = sc.nextInt();
        char[][] g = new char[h][];
        for (int i = 0; i < h; i++) g[i] = sc.next().toCharArray();
        Set<Cell> seen = new HashSet<>();
        Queue<Cell> q = new ArrayDeque<>();
        q.add(new Cell(0, 0, 1));
        int[] dr = {1,0,-1,0}, dc = {0,1,0,-1};
        while (!q.isEmpty()) {
            Cell now = q.remove();
            if (now.r == h - 1 && now.c == w - 1) { System.out.println(now.n); return; }
            for (int i = 0; i < 4; i++) {
                Cell nx = new Cell(now.r + dr[i], now.c + dc[i], now.n + 1);
                if (nx.r < 0 || nx.c < 0 || nx.r >= h || nx.c >= w || g[nx.r][nx.c] == '0') continue;
                if (seen.contains(nx)) continue;
                seen.add(nx);
                q.add(nx);
            }
        }
    }
}
