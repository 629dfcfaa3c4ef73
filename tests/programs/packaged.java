// Right, in a package, and with a public class whose name is not the file's.
package week3.bfs;

import java.util.*;

record Entry(int row, int column, char who, int time) {}

public class Escape3055 {
    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt();
        char[][] grid = new char[rows][];
        Deque<Entry> queue = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            grid[r] = in.next().toCharArray();
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == '*') queue.addFirst(new Entry(r, c, '*', 0));
                if (grid[r][c] == 'S') queue.addLast(new Entry(r, c, 'S', 0));
            }
        }
        while (!queue.isEmpty()) {
            Entry from = queue.poll();
            for (int[] step : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
                int r = from.row() + step[0], c = from.column() + step[1];
                if (r < 0 || c < 0 || r >= rows || c >= columns) continue;
                if (from.who() == 'S' && grid[r][c] == 'D') {
                    System.out.println(from.time() + 1);
                    return;
                }
                if (grid[r][c] == '.') {
                    grid[r][c] = from.who();
                    queue.add(new Entry(r, c, from.who(), from.time() + 1));
                }
            }
        }
        System.out.println("KAKTUS");
    }
}
