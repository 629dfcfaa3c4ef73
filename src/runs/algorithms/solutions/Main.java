// Baekjoon 3055: two BFS queues that share one clock.
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final int[] DR = {0, 1, 0, -1}, DC = {1, 0, -1, 0};

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt(), columns = input.nextInt();
        char[][] grid = new char[rows][];
        Queue<int[]> water = new ArrayDeque<>(), hedgehog = new ArrayDeque<>();
        for (int r = 0; r < rows; r++) {
            grid[r] = input.next().toCharArray();
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == '*') water.add(new int[] {r, c});
                if (grid[r][c] == 'S') hedgehog.add(new int[] {r, c});
            }
        }

        for (int second = 1; !hedgehog.isEmpty(); second++) {
            // The water goes first, so a cell that floods in this second is already closed.
            for (int left = water.size(); left > 0; left--) {  // the saved size: one level only
                int[] cell = water.poll();
                for (int way = 0; way < 4; way++) {
                    int nr = cell[0] + DR[way], nc = cell[1] + DC[way];
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
                    if (grid[nr][nc] == '.' || grid[nr][nc] == 'S') {
                        grid[nr][nc] = '*';
                        water.add(new int[] {nr, nc});
                    }
                }
            }
            for (int left = hedgehog.size(); left > 0; left--) {
                int[] cell = hedgehog.poll();
                for (int way = 0; way < 4; way++) {
                    int nr = cell[0] + DR[way], nc = cell[1] + DC[way];
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
                    if (grid[nr][nc] == 'D') {
                        System.out.println(second);
                        return;
                    }
                    if (grid[nr][nc] == '.') {
                        grid[nr][nc] = 'S';  // marked when pushed, so it is pushed once
                        hedgehog.add(new int[] {nr, nc});
                    }
                }
            }
        }
        System.out.println("KAKTUS");
    }
}
