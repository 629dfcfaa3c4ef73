import java.io.*;
import java.util.*;

public class Main {

	static int W, H;
	static char[][] grid;
	static int[] dr = { 1, -1, 0, 0 }, dc = { 0, 0, 1, -1 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			W = Integer.parseInt(st.nextToken());
			H = Integer.parseInt(st.nextToken());
			grid = new char[H][];
			Deque<int[]> dq = new ArrayDeque<>();
			for (int i = 0; i < H; i++) {
				grid[i] = br.readLine().toCharArray();
				for (int j = 0; j < W; j++) {
					if (grid[i][j] == '*')
						dq.addFirst(new int[] { i, j, -1 });
					else if (grid[i][j] == '@')
						dq.addLast(new int[] { i, j, 0 });
				}
			}
			int ans = bfs(dq);
			if (ans > 0)
				sb.append(ans).append("\n");
			else
				sb.append("IMPOSSIBLE");
		} // end of tc
		System.out.print(sb);
	}

	static int bfs(Deque<int[]> dq) {
		while (!dq.isEmpty()) {
			int[] cur = dq.pollFirst();
			boolean fire = cur[2] == -1;
			for (int d = 0; d < 4; d++) {
				int r = cur[0] + dr[d];
				int c = cur[1] + dc[d];
				if (r < 0 || r >= H || c < 0 || c >= W) {
					if (!fire) return cur[2] + 1;
				} else if (grid[r][c] == '.') {
					grid[r][c] = fire ? '*' : '@';
					dq.addLast(new int[] { r, c, fire ? -1 : cur[2] + 1 });
				}
			}
		}
		return 0;
	}
}
