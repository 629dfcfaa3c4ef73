import java.io.*;
import java.util.*;

public class Main {
    static class Cell {
        int y, x;
        boolean wall;
        int burn = 99999999;
        int step = -1;
    }

    static Cell[][] cells;
    static int width, height;

    static List<Cell> adj(Cell c) {
        List<Cell> list = new ArrayList<>(4);
        if (c.y != 0) list.add(cells[c.y - 1][c.x]);
        if (c.y != height - 1) list.add(cells[c.y + 1][c.x]);
        if (c.x != 0) list.add(cells[c.y][c.x - 1]);
        if (c.x != width - 1) list.add(cells[c.y][c.x + 1]);
        return list;
    }

    static String test(BufferedReader reader) throws IOException {
        String[] wh = reader.readLine().split(" ");
        width = Integer.parseInt(wh[0]);
        height = Integer.parseInt(wh[1]);
        cells = new Cell[height][width];
        Queue<Cell> queue = new ArrayDeque<>();
        Cell start = null;
        for (int y = 0; y < height; y++) {
            String line = reader.readLine();
            for (int x = 0; x < width; x++) {
                Cell c = cells[y][x] = new Cell();
                c.y = y;
                c.x = x;
                c.wall = line.charAt(x) == '#';
                if (line.charAt(x) == '@') start = c;
                if (line.charAt(x) == '*') {
                    c.burn = 0;
                    queue.add(c);
                }
            }
        }
        while (!queue.isEmpty()) {
            Cell c = queue.remove();
            for (Cell n : adj(c)) {
                if (!n.wall && n.burn > c.burn + 1) {
                    n.burn = c.burn + 1;
                    queue.add(n);
                }
            }
        }
        start.step = 0;
        queue.add(start);
        while (!queue.isEmpty()) {
            Cell c = queue.remove();
            List<Cell> next = adj(c);
            if (next.size() < 4) return (c.step + 1) + ""; // 이웃이 4개가 안되면 가장자리
            for (Cell n : next) {
                if (n.wall || n.step != -1) continue;
                if (n.burn < c.step + 1) continue;
                n.step = c.step + 1;
                queue.add(n);
            }
        }
        return "IMPOSSIBLE";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine());
        while (n-- > 0) System.out.println(test(reader));
    }
}
