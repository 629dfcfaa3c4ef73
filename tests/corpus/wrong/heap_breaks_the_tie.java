import java.io.*;
import java.util.*;

class Cell implements Comparable<Cell> {
    int y, x, t, kind; // 0 불, 1 지훈

    Cell(int y, int x, int t, int kind) {
        this.y = y; this.x = x; this.t = t; this.kind = kind;
    }

    @Override
    public int compareTo(Cell o) {
        return t - o.t;
    }
}

public class Main {
    static final int[] DY = {0, 0, 1, -1};
    static final int[] DX = {1, -1, 0, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int h = Integer.parseInt(st.nextToken());
        int w = Integer.parseInt(st.nextToken());
        boolean[][] blocked = new boolean[h][w];
        PriorityQueue<Cell> pq = new PriorityQueue<>();
        Cell j = null;
        for (int y = 0; y < h; y++) {
            String row = br.readLine();
            for (int x = 0; x < w; x++) {
                char ch = row.charAt(x);
                blocked[y][x] = ch != '.';
                if (ch == 'F') pq.add(new Cell(y, x, 0, 0));
                if (ch == 'J') j = new Cell(y, x, 0, 1);
            }
        }
        pq.add(j);

        while (!pq.isEmpty()) {
            Cell c = pq.poll();
            if (c.kind == 1 && (c.y == 0 || c.x == 0 || c.y == h - 1 || c.x == w - 1)) {
                System.out.println(c.t + 1);
                return;
            }
            for (int i = 0; i < 4; i++) {
                int ny = c.y + DY[i], nx = c.x + DX[i];
                if (ny < 0 || nx < 0 || ny >= h || nx >= w || blocked[ny][nx]) continue;
                blocked[ny][nx] = true;
                pq.add(new Cell(ny, nx, c.t + 1, c.kind));
            }
        }
        System.out.println("IMPOSSIBLE");
    }
}
