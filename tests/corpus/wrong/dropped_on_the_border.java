import java.io.*;
import java.util.*;

public class Main {
    static class Info {
        int x, y, time;
        char type;

        public Info(int x, int y, int time, char type) {
            this.x = x;
            this.y = y;
            this.time = time;
            this.type = type;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        int[] dx = {0, 1, 0, -1};
        int[] dy = {1, 0, -1, 0};

        char[][] board = new char[n][];
        Queue<Info> queue = new ArrayDeque<>();
        Info start = null;
        for (int i = 0; i < n; i++) {
            board[i] = br.readLine().toCharArray();
            for (int j = 0; j < m; j++) {
                if (board[i][j] == 'F') queue.offer(new Info(i, j, 0, 'F'));
                if (board[i][j] == 'J') start = new Info(i, j, 0, 'J');
            }
        }
        queue.offer(start);

        String answer = "IMPOSSIBLE";
        loop:
        while (!queue.isEmpty()) {
            Info cur = queue.poll();
            if (cur.type == 'J' && board[cur.x][cur.y] == 'F') continue;

            for (int i = 0; i < 4; i++) {
                int nx = cur.x + dx[i];
                int ny = cur.y + dy[i];
                if (nx < 0 || ny < 0 || nx >= n || ny >= m) {
                    if (cur.type == 'J') {
                        answer = String.valueOf(cur.time + 1);
                        break loop;
                    }
                    continue;
                }
                if (board[nx][ny] == '.' || (cur.type == 'F' && board[nx][ny] == 'J')) {
                    board[nx][ny] = cur.type;
                    queue.offer(new Info(nx, ny, cur.time + 1, cur.type));
                }
            }
        }
        System.out.println(answer);
    }
}
