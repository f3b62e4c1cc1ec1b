import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
	static class Pos {
		final int r, c;

		Pos(int r, int c) {
			this.r = r;
			this.c = c;
		}
	}

	static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
	static int[] dr = { 0, 1, 0, -1 }, dc = { 1, 0, -1, 0 };

	static int nextInt() throws Exception {
		st.nextToken();
		return (int) st.nval;
	}

	public static void main(String[] args) throws Exception {
		int N = nextInt();
		int[][] arr = new int[N + 2][N + 2];
		for (int i = 0; i < N + 2; i++) {
			arr[0][i] = arr[N + 1][i] = arr[i][0] = arr[i][N + 1] = -1;
		}
		int K = nextInt();
		while (K-- > 0) {
			arr[nextInt()][nextInt()] = 1;
		}
		int[] spin = new int[10101];
		int L = nextInt();
		while (L-- > 0) {
			int x = nextInt();
			st.nextToken();
			spin[x] = st.sval.equals("D") ? 1 : 3;
		}

		Queue<Pos> q = new ArrayDeque<>();
		Pos cur = new Pos(1, 1);
		q.add(cur);
		arr[1][1] = -1;

		int res = 0;
		for (int d = 0;; d = (d + spin[res]) % 4) {
			res++;
			cur = new Pos(cur.r + dr[d], cur.c + dc[d]);
			if (arr[cur.r][cur.c] < 0) break;
			if (arr[cur.r][cur.c] == 0) {
				Pos tail = q.poll();
				arr[tail.r][tail.c] = 1;
			}
			arr[cur.r][cur.c] = -1;
			q.add(cur);
		}
		System.out.print(res);
	}
}
