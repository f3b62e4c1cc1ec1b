import java.util.ArrayList;
import java.util.Scanner;

class Node {
	int r;
	int c;

	public Node(int r, int c) {
		this.r = r;
		this.c = c;
	}

	public boolean equals(Node o) {
		return r == o.r && c == o.c;
	}
}

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt();
		int K = sc.nextInt();
		boolean[][] apple = new boolean[N + 1][N + 1];
		for (int i = 0; i < K; i++) {
			int r = sc.nextInt();
			int c = sc.nextInt();
			apple[r][c] = true;
		}
		int L = sc.nextInt();
		int[] rotate = new int[10200];
		for (int i = 0; i < L; i++) {
			int X = sc.nextInt();
			rotate[X] = sc.next().equals("D") ? 1 : 3;
		}

		int[][] delta = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
		ArrayList<Node> list = new ArrayList<>();
		list.add(new Node(1, 1));
		int dir = 0;
		int result = 0;
		while (true) {
			result++;
			Node head = list.get(list.size() - 1);
			Node next = new Node(head.r + delta[dir][0], head.c + delta[dir][1]);
			// 벽
			if (next.r < 1 || next.r > N || next.c < 1 || next.c > N)
				break;
			// 자기 몸
			if (list.contains(next))
				break;
			list.add(next);
			if (apple[next.r][next.c])
				apple[next.r][next.c] = false;
			else
				list.remove(0);
			dir = (dir + rotate[result]) % 4;
		}
		System.out.println(result);
	}
}
