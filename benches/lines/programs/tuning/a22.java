import java.io.*;

public class Main {

	static int n;
	static int[][] stamp;
	static int[][] apple;
	static int moveY = 0;
	static int moveX = 1;

	static void left() {
		moveY = -moveX;
		moveX = moveY;
	}

	static void right() {
		int temp = moveY;
		moveY = moveX;
		moveX = -temp;
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		n = Integer.parseInt(br.readLine().trim());
		stamp = new int[n + 2][n + 2];
		apple = new int[n + 2][n + 2];

		int k = Integer.parseInt(br.readLine().trim());
		for (int i = 0; i < k; i++) {
			String[] s = br.readLine().split(" ");
			apple[Integer.parseInt(s[0])][Integer.parseInt(s[1])] = 1;
		}

		int l = Integer.parseInt(br.readLine().trim());
		int[] sec = new int[l];
		String[] dir = new String[l];
		for (int i = 0; i < l; i++) {
			String[] s = br.readLine().split(" ");
			sec[i] = Integer.parseInt(s[0]);
			dir[i] = s[1];
		}

		int y = 1, x = 1;
		int headNo = 1; // 머리 번호
		int tailNo = 1; // 꼬리 번호
		int time = 0;
		int index = 0;
		stamp[1][1] = 1;

		while (true) {
			y += moveY;
			x += moveX;
			if (y == 0 || x == 0 || y == n + 1 || x == n + 1) {
				break;
			}
			if (stamp[y][x] >= tailNo) {
				break;
			}
			time++;

			headNo++;
			stamp[y][x] = headNo;
			if (apple[y][x] == 1) {
				apple[y][x] = 0;
			} else {
				tailNo++;
			}

			if (index < l && sec[index] == time) {
				if (dir[index].equals("L")) {
					left();
				} else {
					right();
				}
				index++;
			}
		}

		System.out.println(time);
	}
}
