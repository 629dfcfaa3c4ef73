import java.awt.Point;
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DX = {0, 0, 1, -1};
    static final int[] DY = {1, -1, 0, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] rc = reader.readLine().split(" ");
        int rows = Integer.parseInt(rc[0]), cols = Integer.parseInt(rc[1]);
        char[][] miro = new char[rows][];
        boolean[][] visit = new boolean[rows][cols];
        Queue<Point> fires = new ArrayDeque<>(), people = new ArrayDeque<>();
        for (int i = 0; i < rows; i++) {
            miro[i] = reader.readLine().toCharArray();
            for (int j = 0; j < cols; j++) {
                if (miro[i][j] == 'F') fires.offer(new Point(j, i));
                if (miro[i][j] == 'J') { people.offer(new Point(j, i)); visit[i][j] = true; }
            }
        }
        int minute = 0;
        while (!people.isEmpty()) {
            minute++;
            int size = fires.size();
            while (size-- > 0) {
                Point f = fires.poll();
                for (int k = 0; k < 4; k++) {
                    int x = f.x + DX[k], y = f.y + DY[k];
                    if (x < 0 || y < 0 || x >= cols || y >= rows) continue;
                    if (miro[y][x] == '#' || miro[y][x] == 'F') continue;
                    miro[y][x] = 'F';
                    fires.offer(new Point(x, y));
                }
            }
            size = people.size();
            while (size-- > 0) {
                Point p = people.poll();
                if (miro[p.y][p.x] == 'F') continue;
                for (int k = 0; k < 4; k++) {
                    int x = p.x + DX[k], y = p.y + DY[k];
                    if (x < 0 || y < 0 || x >= cols || y >= rows) {
                        System.out.println(minute);
                        return;
                    }
                    if (miro[y][x] != '.' || visit[y][x]) continue;
                    visit[y][x] = true;
                    people.offer(new Point(x, y));
                }
            }
        }
        System.out.println("IMPOSSIBLE");
    }
}
