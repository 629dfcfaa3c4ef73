import java.util.*;
class Point {
    int r, c;
    Point(int r, int c) { this.r = r; this.c = c; }
}
public class Main {
    static char[][] a;
    static int H, W;
    static List<Point> around(Point p) {
        List<Point> l = new ArrayList<>();
        if (p.r > 0) l.add(new Point(p.r - 1, p.c));
        if (p.r < H - 1) l.add(new Point(p.r + 1, p.c));
        if (p.c > 0) l.add(new Point(p.r, p.c - 1));
        if (p.c < W - 1) l.add(new Point(p.r, p.c + 1));
        return l;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        H = in.nextInt(); W = in.nextInt();
        a = new char[H][];
        List<Point> ws = new ArrayList<>(), me = new ArrayList<>();
        Set<Point> visited = new HashSet<>();
        for (int i = 0; i < H; i++) {
            a[i] = in.next().toCharArray();
            for (int j = 0; j < W; j++) {
                if (a[i][j] == '*') ws.add(new Point(i, j));
                if (a[i][j] == 'S') { me.add(new Point(i, j)); a[i][j] = '.'; }
            }
        }
        visited.addAll(me);
        for (int t = 1; me.size() > 0; t++) {
            List<Point> ws2 = new ArrayList<>(), me2 = new ArrayList<>();
            for (Point p : ws) for (Point n : around(p))
                if (a[n.r][n.c] == '.') { a[n.r][n.c] = '*'; ws2.add(n); }
            for (Point p : me) for (Point n : around(p)) {
                if (a[n.r][n.c] == 'D') { System.out.println(t); return; }
                if (a[n.r][n.c] == '.' && !visited.contains(n)) {
                    visited.add(n);
                    me2.add(n);
                }
            }
            ws = ws2; me = me2;
        }
        System.out.println("KAKTUS");
    }
}
