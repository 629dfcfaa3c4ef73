import java.io.*;
import java.util.*;

public class Main {
    private static final StreamTokenizer tk = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    private static int nextInt() throws IOException {
        tk.nextToken();
        return (int) tk.nval;
    }

    public static void main(String[] args) throws IOException {
        int width = nextInt();
        int height = nextInt();
        int[] box = new int[width * height];
        Queue<Integer> ripe = new ArrayDeque<>();
        int remain = 0;
        for (int i = 0; i < box.length; i++) {
            box[i] = nextInt();
            if (box[i] == 1) ripe.add(i);
            if (box[i] == 0) remain++;
        }
        if (remain == 0) {
            System.out.println(0);
            return;
        }

        int[][] move = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        int day = 0;
        while (!ripe.isEmpty() && remain > 0) {
            int size = ripe.size();
            while (size-- > 0) {
                int now = ripe.poll();
                for (int[] mv : move) {
                    int x = now % width + mv[0];
                    int y = now / width + mv[1];
                    if (x < 0 || x >= width || y < 0 || y > height) continue;
                    int next = y * width + x;
                    if (box[next] != 0) continue;
                    box[next] = 1;
                    remain--;
                    ripe.add(next);
                }
            }
            day++;
        }
        System.out.println(remain > 0 ? -1 : day);
    }
}
