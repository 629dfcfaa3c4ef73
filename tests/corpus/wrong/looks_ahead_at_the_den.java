import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Pair {
    int x;
    int y;

    Pair(int x, int y) {
        this.x = x;
        this.y = y;
    }
}

public class Main {
    static final int[] dx = {0, 0, -1, 1};
    static final int[] dy = {-1, 1, 0, 0};
    static int n, m;
    static char[][] a;

    static char get(int x, int y) {
        if (x < 0 || x >= n || y < 0 || y >= m) return 'X';
        return a[x][y];
    }

    // 다음 시간에 물이 찰 예정인 칸
    static boolean nearWater(int x, int y) {
        for (int k = 0; k < 4; k++) {
            if (get(x + dx[k], y + dy[k]) == '*') return true;
        }
        return false;
    }

    static void water() {
        List<Pair> list = new ArrayList<>();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if ((a[i][j] == '.' || a[i][j] == 'S') && nearWater(i, j)) list.add(new Pair(i, j));
        for (Pair p : list) a[p.x][p.y] = '*';
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        n = scan.nextInt();
        m = scan.nextInt();
        a = new char[n][];
        List<Pair> cur = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            String s = scan.next();
            a[i] = s.toCharArray();
            if (s.contains("S")) cur.add(new Pair(i, s.indexOf('S')));
        }
        for (int sec = 1; cur.size() > 0; sec++) {
            List<Pair> next = new ArrayList<>();
            for (Pair p : cur) {
                for (int k = 0; k < 4; k++) {
                    int nx = p.x + dx[k];
                    int ny = p.y + dy[k];
                    if (nearWater(nx, ny)) continue;
                    if (get(nx, ny) == 'D') {
                        System.out.println(sec);
                        return;
                    }
                    if (get(nx, ny) == '.') {
                        a[nx][ny] = 'S';
                        next.add(new Pair(nx, ny));
                    }
                }
            }
            water();
            cur = next;
        }
        System.out.println("KAKTUS");
    }
}
