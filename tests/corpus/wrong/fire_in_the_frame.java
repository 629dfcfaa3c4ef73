import java.awt.Point;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;

public class Main {
    static int[] mx = {0, 1, 0, -1};
    static int[] my = {1, 0, -1, 0};

    static class Building {
        int w, h;
        char[][] room;
        Queue<Point> fires = new LinkedList<>();
        Queue<Point> man = new LinkedList<>();

        Building(BufferedReader br) throws IOException {
            String[] s = br.readLine().split(" ");
            w = Integer.parseInt(s[0]);
            h = Integer.parseInt(s[1]);
            room = new char[h + 2][w + 2];
            for (int y = 1; y <= h; y++) {
                String line = br.readLine();
                for (int x = 1; x <= w; x++) {
                    room[y][x] = line.charAt(x - 1);
                    if (room[y][x] == '*') fires.add(new Point(x, y));
                    if (room[y][x] == '@') man.add(new Point(x, y));
                }
            }
        }

        void expand(Queue<Point> q, char mark) {
            for (int n = q.size(); n > 0; n--) {
                Point p = q.remove();
                for (int i = 0; i < 4; i++) {
                    int x = p.x + mx[i], y = p.y + my[i];
                    if (x < 0 || y < 0 || x > w + 1 || y > h + 1) continue;
                    if (room[y][x] == '#' || room[y][x] == '*' || room[y][x] == mark) continue;
                    room[y][x] = mark;
                    q.add(new Point(x, y));
                }
            }
        }

        String escape() {
            int t = 0;
            while (!man.isEmpty()) {
                expand(fires, '*');
                expand(man, '@');
                t++;
                for (Point p : man) {
                    if (p.x == 0 || p.y == 0 || p.x == w + 1 || p.y == h + 1) return "" + t;
                }
            }
            return "IMPOSSIBLE";
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(br.readLine());
        while (t-- > 0) {
            System.out.println(new Building(br).escape());
        }
    }
}
