import java.util.*;

public class Main {
	static int[] dx = {0, 1, 0, -1};
	static int[] dy = {1, 0, -1, 0};

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int k = sc.nextInt();
		int[][] map = new int[n][n];
		for (int i = 0; i < k; i++) {
			map[sc.nextInt() - 1][sc.nextInt() - 1] = 1;
		}
		HashMap<Integer, String> hash = new HashMap<>();
		int l = sc.nextInt();
		for (int i = 0; i < l; i++) {
			hash.put(sc.nextInt(), sc.next());
		}

		Deque<int[]> snake = new ArrayDeque<>();
		snake.add(new int[] {0, 0});
		map[0][0] = 2;
		int time = 0, d = 0;

		while (true) {
			// 1. 머리 이동
			time++;
			int nx = snake.peekFirst()[0] + dx[d];
			int ny = snake.peekFirst()[1] + dy[d];
			if (nx < 0 || ny < 0 || nx >= n || ny >= n || map[nx][ny] == 2)
				break;
			snake.addFirst(new int[] {nx, ny});

			// 2. 사과 확인
			if (map[nx][ny] == 1) {
				map[nx][ny] = 2;
				continue;
			}
			int[] tail = snake.pollLast();
			map[tail[0]][tail[1]] = 0;
			map[nx][ny] = 2;

			// 3. 방향 전환
			if (hash.containsKey(time)) {
				d = hash.get(time).equals("D") ? (d + 1) % 4 : (d + 3) % 4;
			}
		}
		System.out.println(time);
	}
}
