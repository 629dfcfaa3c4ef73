import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

class Tomato {
    int row;
    int col;
    int day;

    Tomato(int row, int col, int day) {
        this.row = row;
        this.col = col;
        this.day = day;
    }
}

public class Main {
    static final int RIPE = 1, RAW = 0, EMPTY = -1;

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer token = new StringTokenizer(bf.readLine());
        int M = Integer.parseInt(token.nextToken());
        int N = Integer.parseInt(token.nextToken());
        int[][] crate = new int[N][M];
        Queue<Tomato> waiting = new ArrayDeque<>();
        int total = 0;

        for (int i = 0; i < N; i++) {
            token = new StringTokenizer(bf.readLine());
            for (int j = 0; j < M; j++) {
                crate[i][j] = Integer.parseInt(token.nextToken());
                if (crate[i][j] != EMPTY) total++;
                if (crate[i][j] == RIPE) waiting.offer(new Tomato(i, j, 0));
            }
        }

        int done = 0;
        int lastDay = 0;
        while (!waiting.isEmpty()) {
            Tomato t = waiting.poll();
            crate[t.row][t.col] = RIPE;
            done++;
            lastDay = t.day;
            if (t.row > 0 && crate[t.row - 1][t.col] == RAW) waiting.offer(new Tomato(t.row - 1, t.col, t.day + 1));
            if (t.row < N - 1 && crate[t.row + 1][t.col] == RAW) waiting.offer(new Tomato(t.row + 1, t.col, t.day + 1));
            if (t.col > 0 && crate[t.row][t.col - 1] == RAW) waiting.offer(new Tomato(t.row, t.col - 1, t.day + 1));
            if (t.col < M - 1 && crate[t.row][t.col + 1] == RAW) waiting.offer(new Tomato(t.row, t.col + 1, t.day + 1));
        }
        System.out.println(done == total ? lastDay : -1);
    }
}
