import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] map = new char[n][];
        for (int i = 0; i < n; i++) map[i] = sc.next().toCharArray();
        int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
        int[][] flood = new int[n][m], move = new int[n][m];
        Queue<int[]> wq = new ArrayDeque<>(), sq = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (map[i][j] == 'S') sq.add(new int[] {i, j});
                if (map[i][j] != '*') continue;
                wq.add(new int[] {i, j});
                while (!wq.isEmpty()) {
                    int[] w = wq.poll();
                    for (int k = 0; k < 4; k++) {
                        int x = w[0] + dx[k], y = w[1] + dy[k];
                        if (x < 0 || y < 0 || x >= n || y >= m) continue;
                        if (map[x][y] != '.' || flood[x][y] != 0) continue;
                        flood[x][y] = flood[w[0]][w[1]] + 1;
                        wq.add(new int[] {x, y});
                    }
                }
            }
        }
        while (!sq.isEmpty()) {
            int[] s = sq.poll();
            int t = move[s[0]][s[1]] + 1;
            for (int k = 0; k < 4; k++) {
                int x = s[0] + dx[k], y = s[1] + dy[k];
                if (x < 0 || y < 0 || x >= n || y >= m) continue;
                if (map[x][y] == 'D') {
                    System.out.println(t);
                    return;
                }
                if (map[x][y] != '.' || move[x][y] != 0) continue;
                if (flood[x][y] != 0 && flood[x][y] <= t) continue;
                move[x][y] = t;
                sq.add(new int[] {x, y});
            }
        }
        System.out.println("KAKTUS");
    }
}
