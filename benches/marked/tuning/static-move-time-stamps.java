// static fields, a move() method and time stamps
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static int n, row, col, sec;
    static int dir = 1;
    static int length = 1;
    static int[][] stamp;
    static boolean[][] apple;

    static boolean move() {
        sec++;
        if (dir == 0) {
            row--;
        } else if (dir == 1) {
            col++;
        } else if (dir == 2) {
            row++;
        } else {
            col--;
        }
        //@ System.err.println("HEAD " + (row + 1) + " " + (col + 1));
        if (row < 0 || row >= n || col < 0 || col >= n) {
            return false;
        }
        if (stamp[row][col] >= sec - length) {
            return false;
        }
        stamp[row][col] = sec;
        if (apple[row][col]) {
            apple[row][col] = false;
            length++;
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        stamp = new int[n][n];
        apple = new boolean[n][n];
        for (int[] line : stamp) {
            Arrays.fill(line, -1000);
        }
        stamp[0][0] = 0;
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            apple[sc.nextInt() - 1][sc.nextInt() - 1] = true;
        }
        char[] turn = new char[10201];
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            int x = sc.nextInt();
            turn[x] = sc.next().charAt(0);
        }
        while (move()) {
            if (turn[sec] == 'L') {
                dir = (dir + 3) % 4;
            } else if (turn[sec] == 'D') {
                dir = (dir + 1) % 4;
            }
        }
        System.out.println(sec);
    }
}
