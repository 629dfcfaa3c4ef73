import java.io.*;
import java.util.*;

class Main {
    static class Point {
        int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    static int R, C;
    static char[][] map;
    static Queue<Point> water = new LinkedList<>();
    static Queue<Point> hog = new LinkedList<>();
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        R = Integer.parseInt(st.nextToken());
        C = Integer.parseInt(st.nextToken());
        map = new char[R][];
        for (int i = 0; i < R; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < C; j++) {
                if (map[i][j] == '*') water.add(new Point(i, j));
                else if (map[i][j] == 'S') hog.add(new Point(i, j));
            }
        }
        int result = bfs();
        System.out.println(result == -1 ? "KAKTUS" : String.valueOf(result));
    }

    static int bfs() {
        int time = 0;
        while (!hog.isEmpty()) {
            time++;
            int len = water.size();
            for (int i = 0; i < len; i++) {
                Point p = water.poll();
                for (int d = 0; d < 4; d++) {
                    int nx = p.x + dx[d], ny = p.y + dy[d];
                    if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
                    if (map[nx][ny] == '.' || map[nx][ny] == 'S') {
                        map[nx][ny] = '*';
                        water.add(new Point(nx, ny));
                    }
                }
            }
            len = hog.size();
            for (int i = 0; i < len; i++) {
                Point p = hog.poll();
                for (int d = 0; d < 4; d++) {
                    int nx = p.x + dx[d], ny = p.y + dy[d];
                    if (nx < 0 || ny < 0 || nx >= R || ny >= C) continue;
                    if (map[nx][ny] == 'D') return time;
                    if (map[nx][ny] == '.') {
                        map[nx][ny] = 'S';
                        hog.add(new Point(nx, ny));
                    }
                }
            }
        }
        return -1;
    }
}
