import java.io.*;
import java.util.StringTokenizer;

public class Main {
	static int[] qr = new int[1000005], qc = new int[1000005], qt = new int[1000005];
	static int head, tail;

	static void add(int r, int c, int t) {
		qr[tail] = r;
		qc[tail] = c;
		qt[tail++] = t;
	}

	public static void main(String[] args) throws NumberFormatException, IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		int[] dr = { 0, 0, 1, -1 }, dc = { 1, -1, 0, 0 };
		for (int tc = 1; tc <= T; tc++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			int W = Integer.parseInt(st.nextToken());
			int H = Integer.parseInt(st.nextToken());
			char[][] map = new char[H][];
			head = 0;
			tail = 0;
			int sr = 0, sc = 0;
			for (int i = 0; i < H; i++) {
				map[i] = br.readLine().toCharArray();
				for (int j = 0; j < W; j++) {
					if (map[i][j] == '*') add(i, j, -1); // 불은 -1
					else if (map[i][j] == '@') {
						sr = i;
						sc = j;
					}
				}
			}
			add(sr, sc, 0);
			int ans = -1;
			loop: while (head < tail) {
				int r = qr[head], c = qc[head], t = qt[head];
				head++;
				for (int d = 0; d < 4; d++) {
					int nr = r + dr[d], nc = c + dc[d];
					if (nr < 0 || nc < 0 || nr >= H || nc >= W) {
						if (t == -1) continue;
						ans = t + 1;
						break loop;
					}
					if (map[nr][nc] != '.') continue;
					map[nr][nc] = t == -1 ? '*' : '@';
					add(nr, nc, t == -1 ? -1 : t + 1);
				}
			}
			if (ans == -1) sb.append("IMPOSSIBLE").append("\n");
			else sb.append(ans).append("\n");
			System.out.print(sb);
		} // end of tc
	}
}
