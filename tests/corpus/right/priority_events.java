import java.util.PriorityQueue;
import java.util.Scanner;

class Main {
    static class Event implements Comparable<Event> {
        final int row, col, time, type; // type 0: water, 1: hedgehog

        Event(int row, int col, int time, int type) {
            this.row = row;
            this.col = col;
            this.time = time;
            this.type = type;
        }

        @Override
        public int compareTo(Event o) {
            if (time != o.time) return time - o.time;
            return type - o.type;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = in.nextInt(), width = in.nextInt();
        char[][] grid = new char[height][width];
        PriorityQueue<Event> pq = new PriorityQueue<>();
        for (int i = 0; i < height; i++) {
            grid[i] = in.next().toCharArray();
            for (int j = 0; j < width; j++) {
                if (grid[i][j] == '*') pq.add(new Event(i, j, 0, 0));
                if (grid[i][j] == 'S') pq.add(new Event(i, j, 0, 1));
            }
        }
        int[] step = {0, 1, 0, -1, 0};
        String answer = "KAKTUS";
        search:
        while (!pq.isEmpty()) {
            Event e = pq.remove();
            for (int k = 0; k < 4; k++) {
                int r = e.row + step[k], c = e.col + step[k + 1];
                if (r < 0 || r == height || c < 0 || c == width) continue;
                if (e.type == 1 && grid[r][c] == 'D') {
                    answer = Integer.toString(e.time + 1);
                    break search;
                }
                if (grid[r][c] == '.') {
                    grid[r][c] = 'X';
                    pq.add(new Event(r, c, e.time + 1, e.type));
                }
            }
        }
        System.out.println(answer);
    }
}
