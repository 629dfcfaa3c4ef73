import java.io.*;
import java.util.*;
public class Main {
    static final int[] DR = {0,0,1,-1}, DC = {1,-1,0,0};
    record Pair(int r, int c) {}
    static String one(BufferedReader br) throws IOException {
        StringTokenizer st = new StringTokenizer(br.readLine());
        int w = Integer.parseInt(st.nextToken()), h = Integer.parseInt(st.nextToken());
        String[] rows = new String[h];
        int[][] burn = new int[h][w], walk = new int[h][w];
        Queue<Pair> a = new ArrayDeque<>(), b = new ArrayDeque<>();
        for (int i = 0; i < h; i++) {
            rows[i] = br.readLine();
            for (int j = 0; j < w; j++) {
                if (rows[i].charAt(j) == '*') a.add(new Pair(i, j));
                else if (rows[i].charAt(j) == '@') b.add(new Pair(i, j));
            }
        }
        while (!a.isEmpty()) {
            Pair p = a.poll();
            for (int d = 0; d < 4; d++) {
                int r = p.r() + DR[d], c = p.c() + DC[d];
                if (r < 0 || c < 0 || r >= h || c >= w) continue;
                if (rows[r].charAt(c) == '#' || burn[r][c] != 0) continue;
                burn[r][c] = burn[p.r()][p.c()] + 1;
                a.add(new Pair(r, c));
            }
        }
        while (!b.isEmpty()) {
            Pair p = b.poll();
            int t = walk[p.r()][p.c()] + 1;
            for (int d = 0; d < 4; d++) {
                int r = p.r() + DR[d], c = p.c() + DC[d];
                if (r < 0 || c < 0 || r >= h || c >= w) return String.valueOf(t);
                if (rows[r].charAt(c) != '.' || walk[r][c] != 0) continue;
                if (burn[r][c] != 0 && burn[r][c] <= t) continue;
                walk[r][c] = t;
                b.add(new Pair(r, c));
            }
        }
        return "IMPOSSIBLE";
    }
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int t = Integer.parseInt(br.readLine()); t > 0; t--) System.out.println(one(br));
    }
}
