import java.io.*;
import java.util.*;

public class Main {
	static int w, h;
	static char[][] map;
	static int[] di = { -1, 0, 1, 0 };
	static int[] dj = { 0, 1, 0, -1 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			w = Integer.parseInt(st.nextToken());
			h = Integer.parseInt(st.nextToken());
			map = new char[h][];
			Queue<int[]> q = new ArrayDeque<>();
			int si = 0, sj = 0;
			for (int i = 0; i < h; i++) {
				map[i] = br.readLine().toCharArray();
				for (int j = 0; j < w; j++) {
					if (map[i][j] == '*') q.add(new int[] { i, j, -1 });
					else if (map[i][j] == '@') { si = i; sj = j; }
				}
			}
			if (si == 0 || sj == 0 || si == h - 1 || sj == w - 1) {
				sb.append(1);
				continue;
			}
			q.add(new int[] { si, sj, 1 });
			int ans = bfs(q);
			sb.append(ans < 0 ? "IMPOSSIBLE" : ans).append("\n");
		}
		System.out.print(sb);
	}

	static boolean isEdge(int i, int j) {
		return i == 0 || j == 0 || i == w - 1 || j == h - 1;
	}

	static int bfs(Queue<int[]> q) {
		while (!q.isEmpty()) {
			int[] p = q.poll();
			for (int d = 0; d < 4; d++) {
				int ni = p[0] + di[d], nj = p[1] + dj[d];
				if (ni < 0 || nj < 0 || ni >= h || nj >= w || map[ni][nj] != '.') continue;
				map[ni][nj] = '#';
				if (p[2] == -1) q.add(new int[] { ni, nj, -1 });
				else if (isEdge(ni, nj)) return p[2] + 1;
				else q.add(new int[] { ni, nj, p[2] + 1 });
			}
		}
		return -1;
	}
}
