import java.io.*;
import java.util.*;

public class Main {
	static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
	static int[] dy = { -1, 0, 1, 0 };
	static int[] dx = { 0, 1, 0, -1 };

	public static void main(String[] args) throws Exception {
		int T = Integer.parseInt(br.readLine().trim());
		StringBuilder sb = new StringBuilder();
		for (int tc = 1; tc <= T; tc++) {
			sb.append(solve()).append("\n");
		}
		System.out.print(sb);
	}

	static String solve() throws Exception {
		StringTokenizer st = new StringTokenizer(br.readLine());
		int W = Integer.parseInt(st.nextToken());
		int H = Integer.parseInt(st.nextToken());
		char[][] map = new char[H][];
		Deque<int[]> dq = new ArrayDeque<>();

		for (int y = 0; y < H; y++) {
			map[y] = br.readLine().toCharArray();
			for (int x = 0; x < W; x++) {
				if (map[y][x] == '*') {
					dq.addFirst(new int[] { y, x, -1 });
				} else if (map[y][x] == '@') {
					if (y == 0 || x == 0 || y == H - 1 || x == W - 1)
						return "1";
					dq.addLast(new int[] { y, x, 1 });
				}
			}
		}

		while (!dq.isEmpty()) {
			int[] now = dq.pollFirst();
			for (int d = 0; d < 4; d++) {
				int y = now[0] + dy[d];
				int x = now[1] + dx[d];
				if (y < 0 || x < 0 || y >= H || x >= W || map[y][x] != '.')
					continue;
				if (now[2] == -1) { // 불
					map[y][x] = '*';
					dq.addLast(new int[] { y, x, -1 });
				} else { // 상근
					if (y == 0 || x == 0 || y == H - 1 || x == W - 1)
						return "" + (now[2] + 1);
					map[y][x] = '@';
					dq.addLast(new int[] { y, x, now[2] + 1 });
				}
			}
		}
		return "IMPOSSIBLE";
	}
}
