import java.io.*;

public class Main {

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        int N = Integer.parseInt(bf.readLine());
        int K = Integer.parseInt(bf.readLine());

        int[][] board = new int[N + 2][N + 2];
        for (int i = 0; i < K; i++) {
            String[] str = bf.readLine().split(" ");
            int x = Integer.parseInt(str[0]);
            int y = Integer.parseInt(str[1]);
            board[y][x] = 1;
        }

        int L = Integer.parseInt(bf.readLine());
        int[] sec = new int[L + 1];
        char[] way = new char[L + 1];
        for (int i = 0; i < L; i++) {
            String line = bf.readLine();
            sec[i] = Integer.parseInt(line.substring(0, line.indexOf(' ')));
            way[i] = line.charAt(2);
        }

        // 매 초 머리의 위치를 기록
        int[] histY = new int[10200];
        int[] histX = new int[10200];
        histY[0] = 1;
        histX[0] = 1;
        board[1][1] = 2;

        int[] my = {0, 1, 0, -1};
        int[] mx = {1, 0, -1, 0};
        int t = 0, tail = 0, idx = 0, dir = 0;

        do {
            int y = histY[t] + my[dir];
            int x = histX[t] + mx[dir];
            t++;
            if (y == 0 || x == 0 || y > N || x > N || board[y][x] == 2) {
                break;
            }
            if (board[y][x] == 0) {
                board[histY[tail]][histX[tail]] = 0;
                tail++;
            }
            board[y][x] = 2;
            histY[t] = y;
            histX[t] = x;

            if (sec[idx] == t) {
                if (way[idx] == 'L') dir--;
                else dir++;
                dir = Math.floorMod(dir, 4);
                idx++;
            }
        } while (true);

        System.out.println(t);
    }
}
