import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int size = scan.nextInt();
		int[][] game = new int[size + 1][size + 1];
		int appleNum = scan.nextInt();
		for (int i = 0; i < appleNum; i++) {
			game[scan.nextInt()][scan.nextInt()] = -1;
		}
		int turnNum = scan.nextInt();
		int[] turnTime = new int[turnNum];
		String[] turnDir = new String[turnNum];
		for (int i = 0; i < turnNum; i++) {
			turnTime[i] = scan.nextInt();
			turnDir[i] = scan.next();
		}

		int[] rows = new int[10200];
		int[] cols = new int[10200];
		int row = 1, col = 1;
		int angle = 90;
		int time = 0, tail = 0;
		rows[0] = 1;
		cols[0] = 1;
		game[1][1] = 1;

		while (true) {
			time++;
			if (angle == 0) {
				row--;
			} else if (angle == 90) {
				col++;
			} else if (angle == 180) {
				row++;
			} else {
				col--;
			}

			if (game[row][col] == 1) {
				break;
			}
			if (row < 1 || col < 1 || row > size || col > size) {
				break;
			}

			if (game[row][col] == 0) {
				game[rows[tail]][cols[tail]] = 0;
				tail++;
			}
			game[row][col] = 1;
			rows[time] = row;
			cols[time] = col;

			for (int i = 0; i < turnNum; i++) {
				if (turnTime[i] == time) {
					angle += turnDir[i].equals("D") ? 90 : 270;
					angle %= 360;
				}
			}
		}
		System.out.println(time);
		scan.close();
	}

}
