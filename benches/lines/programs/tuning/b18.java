import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {

	static class Node {
		int r, c;

		Node(int r, int c) {
			this.r = r;
			this.c = c;
		}
	}

	static int[][] deltas = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine());
		int K = Integer.parseInt(br.readLine());

		boolean[][] apple = new boolean[N + 1][N + 1];
		for (int i = 0; i < K; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			apple[Integer.parseInt(st.nextToken())][Integer.parseInt(st.nextToken())] = true;
		}

		int L = Integer.parseInt(br.readLine());
		int[] times = new int[L];
		char[] dirs = new char[L];
		for (int i = 0; i < L; i++) {
			StringTokenizer st = new StringTokenizer(br.readLine());
			times[i] = Integer.parseInt(st.nextToken());
			dirs[i] = st.nextToken().charAt(0);
		}

		Deque<Node> snake = new ArrayDeque<>();
		snake.offerFirst(new Node(1, 1));
		int d = 1, idx = 0, ans = 0;

		while (true) {
			ans++;
			Node head = snake.peekFirst();
			Node next = new Node(head.r + deltas[d][0], head.c + deltas[d][1]);

			if (next.r < 1 || next.r > N || next.c < 1 || next.c > N) break; // 벽
			if (snake.contains(next)) break; // 몸

			snake.offerFirst(next);
			if (apple[next.r][next.c]) {
				apple[next.r][next.c] = false;
			} else {
				snake.pollLast();
			}

			if (idx < L && times[idx] == ans) {
				d = dirs[idx++] == 'D' ? (d + 1) % 4 : (d + 3) % 4;
			}
		} // end of while

		System.out.println(ans);
	} // end of main
}
