import java.util.ArrayList;
import java.util.Scanner;

public class Main {

	static class Pos {
		int r, c;
		public Pos(int r, int c) {
			super();
			this.r = r;
			this.c = c;
		}
	}

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(System.in);
		int R = scan.nextInt();
		int C = scan.nextInt();
		int[][] map = new int[R][C]; // 0 길, 1 벽, 2 불, 3 지훈
		int dr[] = { 0, 0, -1, 1 };
		int dc[] = { -1, 1, 0, 0 };
		ArrayList<Pos> fire = new ArrayList<>();
		ArrayList<Pos> man = new ArrayList<>();
		for (int i = 0; i < R; i++) {
			char[] t = scan.next().toCharArray();
			for (int j = 0; j < C; j++) {
				if (t[j] == '#') map[i][j] = 1;
				else if (t[j] == 'F') fire.add(new Pos(i, j));
				else if (t[j] == 'J') {
					map[i][j] = 3;
					man.add(new Pos(i, j));
				}
			}
		}
		int time = 0;
		while (man.size() > 0) {
			time++;
			ArrayList<Pos> tmp = new ArrayList<>();
			for (Pos p : fire) {
				map[p.r][p.c] = 2;
				for (int d = 0; d < 4; d++) {
					int a = p.r + dr[d];
					int b = p.c + dc[d];
					if (a < 0 || a >= R || b < 0 || b >= C) continue;
					if (map[a][b] == 0 || map[a][b] == 3) tmp.add(new Pos(a, b));
				}
			}
			fire = tmp;
			tmp = new ArrayList<>();
			for (Pos p : man) {
				for (int d = 0; d < 4; d++) {
					int a = p.r + dr[d];
					int b = p.c + dc[d];
					if (a < 0 || a >= R || b < 0 || b >= C) {
						System.out.println(time);
						System.exit(0);
					}
					if (map[a][b] == 0) {
						map[a][b] = 3;
						tmp.add(new Pos(a, b));
					}
				}
			}
			man = tmp;
		}
		System.out.println("IMPOSIBLE");
	}
}
