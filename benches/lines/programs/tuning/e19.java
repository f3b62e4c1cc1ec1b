import java.awt.Point;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.LinkedList;

public class Main {
	static int N, ans;
	static char[][] map;
	static int[] times;
	static char[] dirs;
	static int[] di = { -1, 0, 1, 0 };
	static int[] dj = { 0, 1, 0, -1 };

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine().trim());
		map = new char[N][N];
		int K = Integer.parseInt(br.readLine().trim());
		for (int i = 0; i < K; i++) {
			String[] s = br.readLine().split(" ");
			map[Integer.parseInt(s[0]) - 1][Integer.parseInt(s[1]) - 1] = 'a';
		}
		int L = Integer.parseInt(br.readLine().trim());
		times = new int[L];
		dirs = new char[L];
		for (int i = 0; i < L; i++) {
			String[] s = br.readLine().split(" ");
			times[i] = Integer.parseInt(s[0]);
			dirs[i] = s[1].charAt(0);
		}
		simulate();
		System.out.println(ans);
	} // end of main

	private static void simulate() {
		LinkedList<Point> snake = new LinkedList<>();
		Point head = new Point(0, 0);
		snake.add(new Point(0, 0));
		map[0][0] = 's';
		int d = 1, idx = 0;
		while (true) {
			ans++;
			head.x += di[d];
			head.y += dj[d];
			if (head.x < 0 || head.x >= N || head.y < 0 || head.y >= N) return;
			if (map[head.x][head.y] == 's') return;

			if (map[head.x][head.y] != 'a') {
				Point tail = snake.removeFirst();
				map[tail.x][tail.y] = 0;
			}
			map[head.x][head.y] = 's';
			snake.addLast(head);

			if (idx < times.length && times[idx] == ans) {
				d = (dirs[idx++] == 'L' ? d + 3 : d + 1) % 4;
			}
		}
	}
}
