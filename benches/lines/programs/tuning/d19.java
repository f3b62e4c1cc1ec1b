import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;
import java.util.TreeMap;

public class Main {
	static int N, R, C, D;
	static char[][] map;
	static int[] dr = { 0, 1, 0, -1 }, dc = { 1, 0, -1, 0 };
	static Queue<int[]> body = new LinkedList<>();

	static void putHead(int r, int c) {
		R = r;
		C = c;
		map[r][c] = 'S';
		body.add(new int[] { r, c });
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		N = scan.nextInt();
		map = new char[N + 1][N + 1];
		for (int i = scan.nextInt(); i > 0; i--) {
			map[scan.nextInt()][scan.nextInt()] = 'A';
		}
		TreeMap<Long, Character> plan = new TreeMap<>();
		for (int i = scan.nextInt(); i > 0; i--) {
			plan.put(scan.nextLong(), scan.next().charAt(0));
		}

		putHead(1, 1);
		long ans = 0;
		boolean alive = true;
		while (alive) {
			ans++;
			int nr = R + dr[D];
			int nc = C + dc[D];
			if (nr < 1 || nc < 1 || nr > N || nc > N) {
				alive = false;
				continue;
			}

			switch (map[nr][nc]) {
			case 'S': // 자기 몸
				break;
			case 'A': // 사과
				putHead(nr, nc);
				break;
			default: // 빈 칸
				putHead(nr, nc);
				int[] tail = body.poll();
				map[tail[0]][tail[1]] = 0;
			}

			Character c = plan.get(ans);
			if (c != null) {
				D = (D + (c == 'D' ? 1 : 3)) % 4;
			}
		}
		System.out.println(ans);
	}
}
