import java.awt.Point;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Main {
	static final int EMPTY = 0, WATER = 1, ROCK = 2, HOME = 3;
	static int R, C, min = Integer.MAX_VALUE;
	static int[][] map;
	static boolean[][] v;
	static int[] di = { -1, 1, 0, 0 }, dj = { 0, 0, -1, 1 };

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		String[] s = br.readLine().split(" ");
		R = Integer.parseInt(s[0]);
		C = Integer.parseInt(s[1]);
		map = new int[R][C];
		v = new boolean[R][C];
		List<Point> list = new ArrayList<>();
		for (int i = 0; i < R; i++) {
			String line = br.readLine();
			for (int j = 0; j < C; j++) {
				switch (line.charAt(j)) {
				case '*': map[i][j] = WATER; break;
				case 'X': map[i][j] = ROCK; break;
				case 'D': map[i][j] = HOME; break;
				case 'S': list.add(new Point(i, j)); v[i][j] = true; break;
				}
			}
		}
		for (int t = 1; list.size() > 0; t++) {
			map = next(map);
			List<Point> tmp = new ArrayList<>();
			for (Point p : list) {
				for (int d = 0; d < 4; d++) {
					int ni = p.x + di[d], nj = p.y + dj[d];
					if (ni < 0 || nj < 0 || ni >= R || nj >= C || v[ni][nj]) continue;
					if (map[ni][nj] == HOME) min = Math.min(min, t);
					if (map[ni][nj] == EMPTY) {
						v[ni][nj] = true;
						tmp.add(new Point(ni, nj));
					}
				}
			}
			list = tmp;
		}
		if (min == Integer.MAX_VALUE) System.out.println("KAKTUS");
		else System.out.println(min);
	}

	// 배열 복사해서 물 퍼뜨리기
	private static int[][] next(int[][] org) {
		int[][] copy = new int[R][];
		for (int i = 0; i < R; i++) copy[i] = org[i].clone();
		for (int i = 0; i < R; i++)
			for (int j = 0; j < C; j++)
				if (org[i][j] == WATER)
					for (int d = 0; d < 4; d++) {
						int ni = i + di[d], nj = j + dj[d];
						if (ni >= 0 && nj >= 0 && ni < R && nj < C && org[ni][nj] == EMPTY) copy[ni][nj] = WATER;
					}
		return copy;
	}

	private static void print() {
		for (int[] a : map) System.out.println(Arrays.toString(a));
	}
}
