import java.io.*;
import java.util.*;
public class Main {
    int n, m; String[] g; int[][] md, pd;
    int[] X = {1,-1,0,0}, Y = {0,0,1,-1};
    int[][] run(char ch) {
        int[][] d = new int[n][m];
        ArrayList<int[]> q = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            Arrays.fill(d[i], Integer.MAX_VALUE);
            int j = g[i].indexOf(ch);
            if (j >= 0) { d[i][j] = 0; q.add(new int[]{i, j}); }
        }
        for (int h = 0; h < q.size(); h++) {
            int x = q.get(h)[0], y = q.get(h)[1];
            for (int k = 0; k < 4; k++) {
                int a = x + X[k], b = y + Y[k];
                if (!in(a, b) || g[a].charAt(b) == '#' || d[a][b] != Integer.MAX_VALUE) continue;
                d[a][b] = d[x][y] + 1;
                q.add(new int[]{a, b});
            }
        }
        return d;
    }
    boolean in(int a, int b) { return a >= 0 && b >= 0 && a < n && b < m; }
    void solve() throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] t = br.readLine().split(" ");
        n = Integer.parseInt(t[0]); m = Integer.parseInt(t[1]); g = new String[n];
        for (int i = 0; i < n; i++) g[i] = br.readLine();
        md = run('M'); pd = run('A');
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) {
            if ((i == 0 || j == 0 || i == n - 1 || j == m - 1) && pd[i][j] < md[i][j]) {
                char[] p = new char[pd[i][j]];
                int x = i, y = j;
                for (int z = p.length - 1; z >= 0; z--)
                    for (int k = 0; k < 4; k++)
                        if (in(x - X[k], y - Y[k]) && pd[x - X[k]][y - Y[k]] == z) { p[z] = "DURL".charAt(k); x -= X[k]; y -= Y[k]; break; }
                System.out.println("YES\n" + p.length + "\n" + new String(p));
                return;
            }
        }
        System.out.println("NO");
    }
    public static void main(String[] z) throws IOException { new Main().solve(); }
}
