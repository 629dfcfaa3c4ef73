import java.io.*;
import java.util.*;

public class Main {
	static int W, H;
	static char[][] map;
	static Queue<Loc> fires;
	static int[] dx = { 0, 1, 0, -1 };
	static int[] dy = { 1, 0, -1, 0 };
	static StringBuilder sb = new StringBuilder();

	static class Loc {
		int x, y, d;
		Loc(int x, int y, int d) { this.x = x; this.y = y; this.d = d; }
	}

	public static void main(String[] args) throws NumberFormatException, IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int T = Integer.parseInt(br.readLine());
		for (int tc = 1; tc <= T; tc++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			W = Integer.parseInt(st.nextToken());
			H = Integer.parseInt(st.nextToken());
			map = new char[H][];
			fires = new ArrayDeque<>();
			Loc start = null;
			for (int i = 0; i < H; i++) {
				map[i] = br.readLine().toCharArray();
				for (int j = 0; j < W; j++) {
					if (map[i][j] == '@') start = new Loc(i, j, 0);
					else if (map[i][j] == '*') fires.add(new Loc(i, j, 0));
				}
			}
			sb.append(bfs(start)).append("\n");
		} // end of tc
		System.out.print(sb);
	}

	static String bfs(Loc start) {
		Queue<Loc> q = new ArrayDeque<>();
		q.add(start);
		int before = 0;
		while (!q.isEmpty()) {
			Loc cur = q.poll();
			if (cur.d > before) { // 시간이 바뀌면 불 번짐
				before = cur.d;
				fire();
			}
			for (int i = 0; i < 4; i++) {
				int nx = cur.x + dx[i], ny = cur.y + dy[i];
				if (nx < 0 || ny < 0 || nx >= H || ny >= W) return String.valueOf(cur.d + 1);
				if (map[nx][ny] == '.') {
					map[nx][ny] = '@';
					q.add(new Loc(nx, ny, cur.d + 1));
				}
			}
		}
		return "IMPOSSIBLE";
	}

	static void fire() {
		int len = fires.size();
		for (int k = 0; k < len; k++) {
			Loc f = fires.poll();
			for (int i = 0; i < 4; i++) {
				int nx = f.x + dx[i], ny = f.y + dy[i];
				if (nx < 0 || ny < 0 || nx >= H || ny >= W) continue;
				if (map[nx][ny] == '.' || map[nx][ny] == '@') {
					map[nx][ny] = '*';
					fires.add(new Loc(nx, ny, 0));
				}
			}
		}
	}
}
