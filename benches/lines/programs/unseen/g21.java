import java.io.*;
import java.util.*;

public class Main {
	static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
	static int N;
	static ArrayList<Integer> apples = new ArrayList<>();
	static ArrayList<Integer> bam = new ArrayList<>();
	static int[] when, delta;

	static int nextInt() throws IOException {
		st.nextToken();
		return (int) st.nval;
	}

	static int solve() {
		int[][] deltas = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } };
		int r = 0, c = 0, look = 1, p = 0;
		bam.add(0);
		for (int t = 1;; t++) {
			r += deltas[look][0];
			c += deltas[look][1];
			if (r < 0 || r == N || c < 0 || c == N)
				return t;
			int code = r * N + c;
			if (bam.contains(code))
				return t;
			bam.add(code);
			if (apples.contains(code))
				apples.remove(code);
			else
				bam.remove(0);
			if (p < when.length && when[p] == t)
				look = Math.floorMod(look + delta[p++], 4);
		}
	}

	public static void main(String[] args) throws IOException {
		N = nextInt();
		int K = nextInt();
		for (int i = 0; i < K; i++) {
			int r = nextInt() - 1;
			int c = nextInt() - 1;
			apples.add(r * N + c);
		}
		int L = nextInt();
		when = new int[L];
		delta = new int[L];
		for (int i = 0; i < L; i++) {
			when[i] = nextInt();
			st.nextToken();
			delta[i] = st.sval.equals("L") ? -1 : 1;
		}
		System.out.println(solve());
	}
}
