import java.io.*;
import java.util.*;

public class Main {
    private static final int MAX_TIME = 10000;
    private static final int APPLE = 1;
    private static final int SNAKE = 2;
    private static final int[] DR = {0, 1, 0, -1};
    private static final int[] DC = {1, 0, -1, 0};

    private static int size;
    private static int[][] board;
    private static int[] rotation;

    public static void main(String[] args) throws Exception {
        init();
        System.out.println(simulate());
    }

    private static void init() throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        size = Integer.parseInt(br.readLine().trim());
        board = new int[size + 1][size + 1];
        rotation = new int[MAX_TIME];

        int appleCount = Integer.parseInt(br.readLine().trim());
        while (appleCount-- > 0) {
            String[] s = br.readLine().split(" ");
            board[Integer.parseInt(s[0])][Integer.parseInt(s[1])] = APPLE;
        }

        int turnCount = Integer.parseInt(br.readLine().trim());
        while (turnCount-- > 0) {
            String[] s = br.readLine().split(" ");
            rotation[Integer.parseInt(s[0])] = s[1].equals("L") ? -1 : 1;
        }
    }

    private static int simulate() {
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[]{1, 1});
        board[1][1] = SNAKE;
        int row = 1, col = 1, dir = 0, time = 0;

        while (true) {
            dir = Math.floorMod(dir + rotation[time], 4);
            time++;
            row += DR[dir];
            col += DC[dir];

            if (isWall(row, col) || board[row][col] == SNAKE) {
                return time;
            }
            if (board[row][col] != APPLE) {
                int[] tail = queue.poll();
                board[tail[0]][tail[1]] = 0;
            }
            board[row][col] = SNAKE;
            queue.add(new int[]{row, col});
        }
    }

    private static boolean isWall(int row, int col) {
        return row < 1 || col < 1 || row > size || col > size;
    }
}
