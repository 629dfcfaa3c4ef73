import java.util.*;
public class Main {
    static int R, C, jr, jc, fires;
    static char[][] m;
    static int[][] jt;
    static int best = 9999999;
    static void look(int r, int c) { if (jt[r][c] > 0) best = Math.min(best, jt[r][c]); }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt(); C = sc.nextInt();
        m = new char[R][]; jt = new int[R][C];
        Queue<Integer> q = new LinkedList<>();
        for (int i = 0; i < R; i++) {
            m[i] = sc.next().toCharArray();
            for (int j = 0; j < C; j++) {
                if (m[i][j] == 'J') { jr = i; jc = j; }
                if (m[i][j] == 'F') { q.add(i); q.add(j); fires++; }
            }
        }
        if (fires == 0) {
            System.out.println(1 + Math.min(Math.min(jr, jc), Math.min(R - 1 - jr, C - 1 - jc)));
            return;
        }
        q.add(jr); q.add(jc); jt[jr][jc] = 1;
        int[] dr = {1,-1,0,0}, dc = {0,0,1,-1};
        while (!q.isEmpty()) {
            int r = q.poll(), c = q.poll();
            for (int i = 0; i < 4; i++) {
                int a = r + dr[i], b = c + dc[i];
                if (a < 0 || b < 0 || a == R || b == C || m[a][b] != '.') continue;
                m[a][b] = m[r][c];
                if (m[r][c] == 'J') jt[a][b] = jt[r][c] + 1;
                q.add(a); q.add(b);
            }
        }
        for (int j = 0; j < C; j++) { look(0, j); look(R - 1, j); }
        for (int i = 0; i < R; i++) look(i, 0);
        if (best == 9999999) System.out.println("IMPOSSIBLE");
        else System.out.println(best);
    }
}
