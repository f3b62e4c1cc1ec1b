import java.awt.Point;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;

public class Main {

	static class Command {
		int time;
		char dir;

		Command(int time, char dir) {
			this.time = time;
			this.dir = dir;
		}
	}

	static int[] di = { -1, 0, 1, 0 }; // 상 우 하 좌
	static int[] dj = { 0, 1, 0, -1 };

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(in.readLine().trim());
		int K = Integer.parseInt(in.readLine().trim());
		boolean[][] apple = new boolean[N + 1][N + 1];
		for (int i = 0; i < K; i++) {
			String[] s = in.readLine().split(" ");
			apple[Integer.parseInt(s[0])][Integer.parseInt(s[1])] = true;
		}
		int L = Integer.parseInt(in.readLine().trim());
		Queue<Command> commands = new LinkedList<>();
		for (int i = 0; i < L; i++) {
			String[] s = in.readLine().split(" ");
			commands.offer(new Command(Integer.parseInt(s[0]), s[1].charAt(0)));
		}

		LinkedList<Point> snake = new LinkedList<>();
		snake.add(new Point(1, 1));
		int result = 0;
		int d = 1;
		while (true) {
			result++;
			if (!commands.isEmpty() && commands.peek().time == result) {
				if (commands.poll().dir == 'L') d = d == 0 ? 3 : d - 1;
				else d = d == 3 ? 0 : d + 1;
			}

			Point next = new Point(snake.getLast());
			next.translate(di[d], dj[d]);
			if (next.x < 1 || next.y < 1 || next.x > N || next.y > N) break;
			if (snake.contains(next)) break;

			snake.addLast(next);
			if (!apple[next.x][next.y]) {
				snake.removeFirst();
			}
		} // end of while
		System.out.println(result);
	} // end of main
}
