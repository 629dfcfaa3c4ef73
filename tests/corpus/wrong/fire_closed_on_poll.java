import java.io.*;
import java.util.*;

class Main {
    static int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int R = Integer.parseInt(st.nextToken()), C = Integer.parseInt(st.nextToken());
        char[][] maze = new char[R][];
        Queue<int[]> fire = new LinkedList<>(), man = new LinkedList<>();
        for (int i = 0; i < R; i++) {
            maze[i] = br.readLine().toCharArray();
            for (int j = 0; j < C; j++) {
                if (maze[i][j] == 'F') fire.add(new int[] {i, j});
                if (maze[i][j] == 'J') man.add(new int[] {i, j});
            }
        }
        for (int time = 1; !man.isEmpty(); time++) {
            for (int k = fire.size(); k > 0; k--) {
                int[] f = fire.poll();
                for (int d = 0; d < 4; d++) {
                    int r = f[0] + dr[d], c = f[1] + dc[d];
                    if (r < 0 || c < 0 || r >= R || c >= C || maze[r][c] != '.') continue;
                    maze[r][c] = 'F';
                    fire.add(new int[] {r, c});
                }
            }
            for (int k = man.size(); k > 0; k--) {
                int[] p = man.poll();
                maze[p[0]][p[1]] = 'J';
                for (int d = 0; d < 4; d++) {
                    int r = p[0] + dr[d], c = p[1] + dc[d];
                    if (r < 0 || c < 0 || r >= R || c >= C) {
                        System.out.println(time);
                        return;
                    }
                    if (maze[r][c] == '.') man.add(new int[] {r, c});
                }
            }
        }
        System.out.println("IMPOSSIBLE");
    }
}
