import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] mn = br.readLine().split(" ");
        int m = Integer.parseInt(mn[0]), n = Integer.parseInt(mn[1]);
        int[][] arr = new int[n][m];
        int[] qx = new int[n * m], qy = new int[n * m];
        int front = 0, rear = 0;
        for (int i = 0; i < n; i++) {
            String line = br.readLine();
            for (int j = 0; j < m; j++) {
                char ch = line.charAt(j * 2);
                arr[i][j] = ch == '-' ? -1 : ch - '0';
                if (arr[i][j] == 1) { qx[rear] = i; qy[rear] = j; rear++; }
            }
        }
        int[] dx = {0,0,-1,1}, dy = {-1,1,0,0};
        while (front < rear) {
            int x = qx[front], y = qy[front]; front++;
            for (int k = 0; k < 4; k++) {
                int nx = x + dx[k], ny = y + dy[k];
                if (nx > -1 && ny > -1 && nx < n && ny < m && arr[nx][ny] == 0) {
                    arr[nx][ny] = arr[x][y] + 1;
                    qx[rear] = nx; qy[rear] = ny; rear++;
                }
            }
        }
        int max = 1; boolean fail = false;
        for (int[] r : arr) for (int v : r) { if (v == 0) fail = true; max = Math.max(max, v); }
        System.out.println(fail ? -1 : max - 1);
    }
}
