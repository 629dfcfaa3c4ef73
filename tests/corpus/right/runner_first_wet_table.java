import java.util.*;

class Main {
    static int H, W;
    static char[][] land;
    static int[][] dist;
    static boolean[][] wet;
    static final int[] DY = {1, -1, 0, 0}, DX = {0, 0, 1, -1};

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        H = s.nextInt();
        W = s.nextInt();
        land = new char[H + 2][W + 2];
        dist = new int[H + 2][W + 2];
        wet = new boolean[H + 2][W + 2];
        for (char[] line : land) Arrays.fill(line, 'X');
        Deque<Integer> me = new ArrayDeque<>(), sea = new ArrayDeque<>();
        int goalY = 0, goalX = 0;
        for (int y = 1; y <= H; y++) {
            String line = s.next();
            for (int x = 1; x <= W; x++) {
                land[y][x] = line.charAt(x - 1);
                if (land[y][x] == 'S') {
                    me.addLast(y * 100 + x);
                    dist[y][x] = 1;
                } else if (land[y][x] == '*') {
                    sea.addLast(y * 100 + x);
                    wet[y][x] = true;
                } else if (land[y][x] == 'D') {
                    goalY = y;
                    goalX = x;
                }
            }
        }
        while (!me.isEmpty()) {
            for (int left = me.size(); left > 0; left--) {
                int y = me.peekFirst() / 100, x = me.pollFirst() % 100;
                if (wet[y][x]) continue;
                for (int i = 0; i < 4; i++) {
                    int ny = y + DY[i], nx = x + DX[i];
                    if (land[ny][nx] == 'X' || wet[ny][nx] || dist[ny][nx] > 0) continue;
                    dist[ny][nx] = dist[y][x] + 1;
                    me.addLast(ny * 100 + nx);
                }
            }
            for (int left = sea.size(); left > 0; left--) {
                int y = sea.peekFirst() / 100, x = sea.pollFirst() % 100;
                for (int i = 0; i < 4; i++) {
                    int ny = y + DY[i], nx = x + DX[i];
                    if (land[ny][nx] == 'X' || land[ny][nx] == 'D' || wet[ny][nx]) continue;
                    wet[ny][nx] = true;
                    sea.addLast(ny * 100 + nx);
                }
            }
        }
        if (dist[goalY][goalX] == 0) System.out.println("KAKTUS");
        else System.out.println(dist[goalY][goalX] - 1);
    }
}
