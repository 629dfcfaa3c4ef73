import java.util.Scanner;
import java.util.Stack;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] grid = new char[n][];
        int sr = 0, sCol = 0, er = 0, ec = 0;
        for (int i = 0; i < n; i++) {
            grid[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (grid[i][j] == 'A') { sr = i; sCol = j; }
                if (grid[i][j] == 'B') { er = i; ec = j; }
            }
        }
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
        int[][] from = new int[n][m];
        boolean[][] seen = new boolean[n][m];
        Stack<int[]> todo = new Stack<>();
        todo.push(new int[] {sr, sCol});
        seen[sr][sCol] = true;
        while (!todo.isEmpty()) {
            int[] cur = todo.pop();
            for (int d = 0; d < 4; d++) {
                int r = cur[0] + dr[d], c = cur[1] + dc[d];
                if (r < 0 || c < 0 || r >= n || c >= m || seen[r][c] || grid[r][c] == '#') continue;
                seen[r][c] = true;
                from[r][c] = d;
                todo.push(new int[] {r, c});
            }
        }
        if (!seen[er][ec]) {
            System.out.println("NO");
            return;
        }
        StringBuilder sb = new StringBuilder();
        while (er != sr || ec != sCol) {
            int d = from[er][ec];
            sb.append("UDLR".charAt(d));
            er -= dr[d];
            ec -= dc[d];
        }
        System.out.println("YES");
        System.out.println(sb.length());
        System.out.println(sb.reverse());
    }
}
