import java.io.*;
import java.util.*;

public class Main
{
	static class Pos
	{
		int r, c;

		Pos(int r, int c)
		{
			this.r = r;
			this.c = c;
		}

		public boolean equals(Pos o)
		{
			return r == o.r && c == o.c;
		}
	}

	static int N;
	static int[][] deltas = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
	static boolean[][] apple;
	static int[] rot = new int[10101];

	static int play()
	{
		LinkedList<Pos> snake = new LinkedList<>();
		snake.add(new Pos(1, 1));
		int d = 0;
		for (int t = 1;; t++)
		{
			Pos head = snake.getFirst();
			Pos next = new Pos(head.r + deltas[d][0], head.c + deltas[d][1]);
			if (next.r < 1 || next.r > N || next.c < 1 || next.c > N)
				return t;
			if (snake.contains(next))
				return t;
			snake.addFirst(next);
			if (!apple[next.r][next.c])
				snake.removeLast();
			apple[next.r][next.c] = false;
			d = (d + rot[t]) % 4;
		}
	}

	public static void main(String[] args) throws IOException
	{
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		N = Integer.parseInt(br.readLine());
		apple = new boolean[N + 1][N + 1];
		int K = Integer.parseInt(br.readLine());
		for (int i = 0; i < K; i++)
		{
			String[] s = br.readLine().split(" ");
			apple[Integer.parseInt(s[0])][Integer.parseInt(s[1])] = true;
		}
		int L = Integer.parseInt(br.readLine());
		for (int i = 0; i < L; i++)
		{
			String[] s = br.readLine().split(" ");
			rot[Integer.parseInt(s[0])] = s[1].equals("D") ? 1 : 3;
		}
		System.out.println(play());
	}
}
