import java.awt.Point;
import java.io.*;
import java.util.*;

class Main {
    static int rows, cols;
    static char[][] grid;
    static final int[][] WAYS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    static boolean tick(Queue<Point> q, char mark) {
        boolean left = false;
        int size = q.size();
        while (size-- > 0) {
            Point p = q.poll();
            for (int[] way : WAYS) {
                int x = p.x + way[0], y = p.y + way[1];
                if (x < 0 || y < 0 || x >= cols || y >= rows) {
                    left = true;
                } else if (grid[y][x] == '.') {
                    grid[y][x] = mark;
                    q.add(new Point(x, y));
                }
            }
        }
        return left;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] first = in.readLine().split(" ");
        rows = Integer.parseInt(first[0]);
        cols = Integer.parseInt(first[1]);
        grid = new char[rows][];
        Queue<Point> person = new ArrayDeque<>(), fire = new ArrayDeque<>();
        for (int y = 0; y < rows; y++) {
            grid[y] = in.readLine().toCharArray();
            for (int x = 0; x < cols; x++) {
                if (grid[y][x] == 'J') person.add(new Point(x, y));
                if (grid[y][x] == 'F') fire.add(new Point(x, y));
            }
        }
        int minutes = 0;
        while (!person.isEmpty()) {
            minutes++;
            if (tick(person, 'J')) {
                System.out.println(minutes);
                return;
            }
            tick(fire, 'F');
        }
        System.out.println("IMPOSSIBLE");
    }
}
