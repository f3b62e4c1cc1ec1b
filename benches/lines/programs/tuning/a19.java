import java.util.ArrayList;
import java.util.HashMap;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);

		int n = sc.nextInt();
		int k = sc.nextInt();
		int[][] map = new int[n][n];
		for (int i = 0; i < k; i++) {
			int a = sc.nextInt();
			int b = sc.nextInt();
			map[a - 1][b - 1] = 1;
		}

		int l = sc.nextInt();
		HashMap<Integer, String> turn = new HashMap<>();
		for (int i = 0; i < l; i++) {
			int x = sc.nextInt();
			String c = sc.next();
			turn.put(x, c);
		}

		int[] dx = { 0, 1, 0, -1 };
		int[] dy = { 1, 0, -1, 0 };
		ArrayList<int[]> snake = new ArrayList<>();
		snake.add(new int[] { 0, 0 });
		int x = 0;
		int y = 0;
		int d = 0;
		int time = 0;

		while (true) {
			time++;
			x = x + dx[d];
			y = y + dy[d];

			if (x < 0 || y < 0 || x >= n || y >= n) {
				break;
			}
			boolean hit = false;
			for (int i = 0; i < snake.size(); i++) {
				if (snake.get(i)[0] == x && snake.get(i)[1] == y) {
					hit = true;
				}
			}
			if (hit == true) {
				break;
			}

			snake.add(new int[] { x, y });
			if (map[x][y] == 1) {
				map[x][y] = 0;
			} else {
				snake.remove(0);
			}

			if (turn.containsKey(time)) {
				if (turn.get(time) == "D") {
					d = (d + 1) % 4;
				} else {
					d = (d + 3) % 4;
				}
			}
		}
		System.out.println(time);
		sc.close();
	}
}
