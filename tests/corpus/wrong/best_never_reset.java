import java.io.*;
import java.util.*;

public class Main {
	static final int INF = Integer.MAX_VALUE;
	static int W, H, min = INF;
	static char[][] map;
	static int[][] deltas = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			W = Integer.parseInt(st.nextToken());
			H = Integer.parseInt(st.nextToken());
			map = new char[H][];
			Queue<int[]> queue = new ArrayDeque<>();
			int[] start = null;
			for (int r = 0; r < H; r++) {
				map[r] = br.readLine().toCharArray();
				for (int c = 0; c < W; c++) {
					if (map[r][c] == '*') queue.offer(new int[] { r, c, -1 });
					if (map[r][c] == '@') start = new int[] { r, c, 0 };
				}
			}
			queue.offer(start); // 불 다음에 상근이
			bfs(queue);
			if (min == INF) sb.append("IMPOSSIBLE\n");
			else sb.append(min).append("\n");
		} // end of tc
		System.out.print(sb);
	}

	static void bfs(Queue<int[]> queue) {
		while (!queue.isEmpty()) {
			int[] cur = queue.poll();
			for (int[] d : deltas) {
				int nr = cur[0] + d[0];
				int nc = cur[1] + d[1];
				if (!isIn(nr, nc)) {
					if (cur[2] >= 0) {
						min = Math.min(min, cur[2] + 1);
						return;
					}
				} else if (map[nr][nc] == '.') {
					map[nr][nc] = map[cur[0]][cur[1]];
					queue.offer(new int[] { nr, nc, cur[2] < 0 ? -1 : cur[2] + 1 });
				}
			}
		}
	}

	static boolean isIn(int r, int c) {
		return 0 <= r && r < H && 0 <= c && c < W;
	}
}
