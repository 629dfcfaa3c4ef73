import java.util.*;

public class Main {
    static int R, C;
    static char[][] map;
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};
    static Queue<int[]> q = new LinkedList<>();
    static Queue<int[]> water = new LinkedList<>();
    static int min = Integer.MAX_VALUE;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt();
        C = sc.nextInt();
        map = new char[R][];
        for (int i = 0; i < R; i++) {
            map[i] = sc.next().toCharArray();
            for (int j = 0; j < C; j++) {
                if (map[i][j] == 'S') q.add(new int[]{i, j, 0});
                if (map[i][j] == '*') water.add(new int[]{i, j});
            }
        }
        bfs();
        System.out.println(min == Integer.MAX_VALUE ? "KAKTUS" : min);
    }

    static void bfs() {
        while (!q.isEmpty()) {
            if (!water.isEmpty()) {
                int[] w = water.poll();
                for (int d = 0; d < 4; d++) {
                    int x = w[0] + dx[d], y = w[1] + dy[d];
                    if (x >= 0 && y >= 0 && x < R && y < C && map[x][y] == '.') {
                        map[x][y] = '*';
                        water.add(new int[]{x, y});
                    }
                }
            }
            int[] p = q.poll();
            for (int d = 0; d < 4; d++) {
                int x = p[0] + dx[d], y = p[1] + dy[d];
                if (x < 0 || y < 0 || x >= R || y >= C) continue;
                if (map[x][y] == 'D') {
                    min = Math.min(min, p[2] + 1);
                } else if (map[x][y] == '.') {
                    map[x][y] = 'S';
                    q.add(new int[]{x, y, p[2] + 1});
                }
            }
        }
    }
}
