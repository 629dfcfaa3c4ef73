import java.io.*;
import java.util.*;

public class Main {
    static int R, C, start, end;
    static String[] forest;
    static int[] flood, dist;

    static List<Integer> neighbors(int v) {
        List<Integer> list = new ArrayList<>();
        int y = v / C, x = v % C;
        if (y > 0) list.add(v - C);
        if (y < R - 1) list.add(v + C);
        if (x > 0) list.add(v - 1);
        if (x < C - 1) list.add(v + 1);
        return list;
    }

    static char at(int v) {
        return forest[v / C].charAt(v % C);
    }

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        R = in.nextInt();
        C = in.nextInt();
        forest = new String[R];
        for (int i = 0; i < R; i++) forest[i] = in.next();

        final int INF = R + C;
        flood = new int[R * C];
        dist = new int[R * C];
        Arrays.fill(flood, INF);
        Arrays.fill(dist, -1);

        Deque<Integer> dq = new ArrayDeque<>();
        for (int v = 0; v < R * C; v++) {
            if (at(v) == 'S') start = v;
            if (at(v) == 'D') end = v;
            if (at(v) == '*') {
                flood[v] = 0;
                dq.add(v);
            }
        }
        while (!dq.isEmpty()) {
            int v = dq.poll();
            for (int u : neighbors(v)) {
                if (at(u) == 'X' || u == end) continue;
                if (flood[u] > flood[v] + 1) {
                    flood[u] = flood[v] + 1;
                    dq.add(u);
                }
            }
        }
        dist[start] = 0;
        dq.add(start);
        while (!dq.isEmpty()) {
            int v = dq.poll();
            for (int u : neighbors(v)) {
                if (at(u) == 'X' || dist[u] != -1) continue;
                if (dist[v] + 1 < flood[u]) {
                    dist[u] = dist[v] + 1;
                    dq.add(u);
                }
            }
        }
        if (dist[end] == -1) System.out.print("KAKTUS");
        else System.out.print(dist[end]);
    }
}
