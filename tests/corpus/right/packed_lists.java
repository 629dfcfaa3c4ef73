import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

class Main {
    private int rows, cols;
    private char[] cells;
    private boolean home;

    private List<Integer> expand(List<Integer> level, char mark) {
        List<Integer> next = new ArrayList<>();
        for (int p : level) {
            int r = p / cols, c = p % cols;
            if (r > 0) enter(p - cols, mark, next);
            if (r + 1 < rows) enter(p + cols, mark, next);
            if (c > 0) enter(p - 1, mark, next);
            if (c + 1 < cols) enter(p + 1, mark, next);
        }
        return next;
    }

    private void enter(int p, char mark, List<Integer> next) {
        if (cells[p] == '.') {
            cells[p] = mark;
            next.add(p);
        } else if (cells[p] == 'D' && mark == 'S') {
            home = true;
        }
    }

    private void run() throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] head = reader.readLine().trim().split(" ");
        rows = Integer.parseInt(head[0]);
        cols = Integer.parseInt(head[1]);
        StringBuilder all = new StringBuilder();
        for (int i = 0; i < rows; i++) all.append(reader.readLine().trim());
        cells = all.toString().toCharArray();

        List<Integer> flood = new ArrayList<>(), walkers = new ArrayList<>();
        for (int p = 0; p < cells.length; p++) {
            if (cells[p] == '*') flood.add(p);
            if (cells[p] == 'S') walkers.add(p);
        }
        int minute = 0;
        do {
            flood = expand(flood, '*');
            walkers = expand(walkers, 'S');
            minute++;
        } while (!home && !walkers.isEmpty());
        System.out.println(home ? "" + minute : "KAKTUS");
    }

    public static void main(String[] args) throws IOException {
        new Main().run();
    }
}
