// Pasted headings: one block for each heading, and every cell remembers when the head last entered it.
import java.util.*;

public class Main {
    static int solve(Scanner in) {
        int n = in.nextInt();
        int[][] apple = new int[n + 1][n + 1];
        int[][] entered = new int[n + 1][n + 1];
        for (int[] line : entered) {
            Arrays.fill(line, -1);
        }
        int k = in.nextInt();
        for (int i = 0; i < k; i++) {
            int row = in.nextInt();
            int col = in.nextInt();
            apple[row][col] = 1;
        }
        int[] turn = new int[10102];
        int m = in.nextInt();
        for (int i = 0; i < m; i++) {
            int x = in.nextInt();
            turn[x] = in.next().charAt(0) == 'L' ? 1 : 2;
        }
        int r = 1;
        int c = 1;
        int t = 0;
        int size = 1;
        char heading = 'E';
        entered[1][1] = 0;
        while (true) {
            t += 1;
            if (heading == 'E') {
                if (c == n || entered[r][c + 1] >= t - size) {
                    return t;
                }
                c += 1;
                if (apple[r][c] == 1) {
                    apple[r][c] = 0;
                    size += 1;
                }
                if (turn[t] == 1) {
                    heading = 'N';
                } else if (turn[t] == 2) {
                    heading = 'S';
                }
            } else if (heading == 'S') {
                if (r == n || entered[r + 1][c] >= t - size) {
                    return t;
                }
                r += 1;
                if (apple[r][c] == 1) {
                    apple[r][c] = 0;
                    size += 1;
                }
                if (turn[t] == 1) {
                    heading = 'E';
                } else if (turn[t] == 2) {
                    heading = 'W';
                }
            } else if (heading == 'W') {
                if (c == 1 || entered[r][c - 1] >= t - size) {
                    return t;
                }
                c -= 1;
                if (apple[r][c] == 1) {
                    apple[r][c] = 0;
                    size += 1;
                }
                if (turn[t] == 1) {
                    heading = 'S';
                } else if (turn[t] == 2) {
                    heading = 'N';
                }
            } else {
                if (r == 1 || entered[r - 1][c] >= t - size) {
                    return t;
                }
                r -= 1;
                if (apple[r][c] == 1) {
                    apple[r][c] = 0;
                    size += 1;
                }
                if (turn[t] == 1) {
                    heading = 'W';
                } else if (turn[t] == 2) {
                    heading = 'E';
                }
            }
            entered[r][c] = t;
        }
    }

    public static void main(String[] args) {
        System.out.println(solve(new Scanner(System.in)));
    }
}
