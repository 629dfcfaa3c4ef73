import java.io.*;
import java.util.ArrayList;
import java.util.List;

public class Main {
    static StreamTokenizer tok = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        tok.nextToken();
        return (int) tok.nval;
    }

    public static void main(String[] args) throws IOException {
        int cols = nextInt(), rows = nextInt();
        int[] storage = new int[rows * cols];
        List<Integer> today = new ArrayList<>();
        int unripe = 0;
        for (int k = 0; k < storage.length; k++) {
            storage[k] = nextInt();
            if (storage[k] == 1) today.add(k);
            else if (storage[k] == 0) unripe++;
        }
        if (today.isEmpty()) {
            System.out.println(-1);
            return;
        }

        int days = 0;
        while (unripe > 0) {
            List<Integer> tomorrow = new ArrayList<>();
            for (int k : today) {
                int r = k / cols, c = k % cols;
                int[] near = {r > 0 ? k - cols : k, r < rows - 1 ? k + cols : k, c > 0 ? k - 1 : k, c < cols - 1 ? k + 1 : k};
                for (int v : near) {
                    if (storage[v] == 0) {
                        storage[v] = 1;
                        unripe--;
                        tomorrow.add(v);
                    }
                }
            }
            today = tomorrow;
            days++;
        }
        System.out.println(days);
    }
}
