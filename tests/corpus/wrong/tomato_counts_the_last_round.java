import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        st.nextToken(); int m = (int) st.nval;
        st.nextToken(); int n = (int) st.nval;
        int[][] box = new int[n][m];
        List<int[]> today = new ArrayList<>();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                st.nextToken();
                box[i][j] = (int) st.nval;
                if (box[i][j] == 1) today.add(new int[]{i, j});
            }
        int[] d = {0, 1, 0, -1, 0};
        int day = 0;
        while (!today.isEmpty()) {
            List<int[]> tomorrow = new ArrayList<>();
            for (int[] t : today)
                for (int k = 0; k < 4; k++) {
                    int y = t[0] + d[k], x = t[1] + d[k + 1];
                    if (y >= 0 && x >= 0 && y < n && x < m && box[y][x] == 0) {
                        box[y][x] = 1;
                        tomorrow.add(new int[]{y, x});
                    }
                }
            today = tomorrow;
            day++;
        }
        for (int[] row : box) for (int v : row) if (v == 0) day = -1;
        System.out.println(day);
    }
}
