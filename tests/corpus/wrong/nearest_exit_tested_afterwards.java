import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static int W, H;
    static char[][] b;
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    static int[][] dist(char target) {
        int[][] d = new int[H][W];
        Queue<int[]> q = new ArrayDeque<>();
        for (int i = 0; i < H; i++)
            for (int j = 0; j < W; j++)
                if (b[i][j] == target) {
                    d[i][j] = 1;
                    q.add(new int[]{i, j});
                }
        while (!q.isEmpty()) {
            int[] p = q.remove();
            for (int k = 0; k < 4; k++) {
                int r = p[0] + dr[k], c = p[1] + dc[k];
                if (r < 0 || r >= H || c < 0 || c >= W) continue;
                if (b[r][c] == '#' || d[r][c] > 0) continue;
                d[r][c] = d[p[0]][p[1]] + 1;
                q.add(new int[]{r, c});
            }
        }
        return d;
    }

    static String solve() throws IOException {
        String[] s = br.readLine().split(" ");
        W = Integer.parseInt(s[0]);
        H = Integer.parseInt(s[1]);
        b = new char[H][];
        for (int i = 0; i < H; i++) b[i] = br.readLine().toCharArray();
        int[][] fire = dist('*');
        int[][] man = dist('@');
        int best = Integer.MAX_VALUE, br0 = -1, bc0 = -1;
        for (int i = 0; i < H; i++) {
            for (int j = 0; j < W; j++) {
                if (i != 0 && j != 0 && i != H - 1 && j != W - 1) continue;
                if (man[i][j] > 0 && man[i][j] < best) {
                    best = man[i][j];
                    br0 = i;
                    bc0 = j;
                }
            }
        }
        if (br0 == -1) return "IMPOSSIBLE";
        if (fire[br0][bc0] != 0 && fire[br0][bc0] <= best) return "IMPOSSIBLE";
        return "" + best;
    }

    public static void main(String[] args) throws IOException {
        int t = Integer.parseInt(br.readLine());
        while (t-- > 0) System.out.println(solve());
    }
}
