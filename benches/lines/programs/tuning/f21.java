import java.util.Scanner;

public class Main {
    enum Direction {
        EAST(0, 1), SOUTH(1, 0), WEST(0, -1), NORTH(-1, 0);

        final int dr, dc;

        Direction(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }

        Direction rotate(String c) {
            return values()[(ordinal() + ("D".equals(c) ? 1 : 3)) % 4];
        }
    }

    private static int n;
    private static int[][] life; // 몸이 남아 있을 시간, 사과는 -1

    private static void tick() {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j < n; j++) {
                if (life[i][j] > 0) life[i][j]--;
            }
        }
    }

    private static boolean isWall(int r, int c) {
        return r == 0 || c == 0 || r == n + 1 || c == n + 1;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        n = scanner.nextInt();
        life = new int[n + 2][n + 2];
        for (int k = scanner.nextInt(); k > 0; k--) {
            int r = scanner.nextInt();
            int c = scanner.nextInt();
            life[r][c] = -1;
        }
        int l = scanner.nextInt();
        int[] seconds = new int[l];
        String[] sides = new String[l];
        for (int i = 0; i < l; i++) {
            seconds[i] = scanner.nextInt();
            sides[i] = scanner.next();
        }

        Direction direction = Direction.EAST;
        int row = 1, col = 1, length = 1, index = 0, time = 1;
        life[row][col] = length;
        for (; ; time++) {
            row += direction.dr;
            col += direction.dc;
            if (isWall(row, col) || life[row][col] > 0) break;

            if (life[row][col] == -1) length++;
            else tick();
            life[row][col] = length;

            if (index < l && seconds[index] == time) {
                direction = direction.rotate(sides[index++]);
            }
        }
        System.out.print(time);
    }
}
