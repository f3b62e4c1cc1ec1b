import java.io.*;
import java.util.*;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int n = Integer.parseInt(br.readLine());
		int[][] map = new int[n][n];
		int k = Integer.parseInt(br.readLine());
		while (k-- > 0) {
			String[] s = br.readLine().split(" ");
			map[Integer.parseInt(s[0]) - 1][Integer.parseInt(s[1]) - 1] = 1;
		}
		int l = Integer.parseInt(br.readLine());
		int[] at = new int[l + 1];
		char[] to = new char[l + 1];
		for (int i = 0; i < l; i++) {
			String[] s = br.readLine().split(" ");
			at[i] = Integer.parseInt(s[0]);
			to[i] = s[1].charAt(0);
		}
		at[l] = 20000;
		int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};
		ArrayDeque<int[]> q = new ArrayDeque<>();
		q.add(new int[]{0, 0});
		map[0][0] = -1;
		int x = 0, y = 0, d = 0, t = 0, p = 0;
		boolean end = false;
		while (!end) {
			while (t < at[p]) {
				int nx = x + dx[d], ny = y + dy[d];
				if (nx < 0 || ny < 0 || nx >= n || ny >= n) {
					end = true;
					break;
				}
				if (map[nx][ny] == -1) break;
				if (map[nx][ny] == 0) {
					int[] e = q.poll();
					map[e[0]][e[1]] = 0;
				}
				map[x = nx][y = ny] = -1;
				q.add(new int[]{x, y});
				t++;
			}
			if (t == at[p]) d = (d + (to[p++] == 'D' ? 1 : 3)) % 4;
		}
		System.out.println(t + 1);
	}
}
