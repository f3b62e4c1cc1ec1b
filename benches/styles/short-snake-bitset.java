// Short snake bitset: under four cells only walls matter; then the body goes into bits and the tail replays the moves.
import java.util.*;

public class Main {
    static int solve(Scanner in) {
        int n = in.nextInt();
        int[][] food = new int[n][7];
        int[][] body = new int[n][7];
        int k = in.nextInt();
        for (int i = 0; i < k; i++) {
            int row = in.nextInt() - 1;
            int col = in.nextInt() - 1;
            food[row][col >> 4] |= 1 << (col & 15);
        }
        int m = in.nextInt();
        int[] when = new int[m + 1];
        int[] way = new int[m + 1];
        for (int i = 0; i < m; i++) {
            when[i] = in.nextInt();
            way[i + 1] = way[i] + (in.next().charAt(0) == 'L' ? 3 : 1) & 3;
        }
        int[] dr = {0, 1, 0, -1};
        int[] dc = {1, 0, -1, 0};
        int r = 0;
        int c = 0;
        int t = 0;
        int leg = 0;
        int size = 1;
        int[] rows = new int[4];
        int[] cols = new int[4];
        while (size < 4) {
            t += 1;
            r += dr[way[leg]];
            c += dc[way[leg]];
            if (r < 0 || r >= n || c < 0 || c >= n) {
                return t;
            }
            rows[t & 3] = r;
            cols[t & 3] = c;
            if ((food[r][c >> 4] >> (c & 15) & 1) == 1) {
                food[r][c >> 4] ^= 1 << (c & 15);
                size += 1;
            }
            if (when[leg] == t) {
                leg += 1;
            }
        }
        for (int i = 0; i < 4; i++) {
            body[rows[i]][cols[i] >> 4] |= 1 << (cols[i] & 15);
        }
        int past = t - 3;
        int tr = rows[past & 3];
        int tc = cols[past & 3];
        int back = leg;
        while (back > 0 && when[back - 1] > past) {
            back -= 1;
        }
        while (true) {
            t += 1;
            r += dr[way[leg]];
            c += dc[way[leg]];
            if (r < 0 || r >= n || c < 0 || c >= n) {
                return t;
            }
            int bit = 1 << (c & 15);
            if ((body[r][c >> 4] & bit) != 0) {
                return t;
            }
            body[r][c >> 4] |= bit;
            if ((food[r][c >> 4] & bit) != 0) {
                food[r][c >> 4] ^= bit;
            } else {
                body[tr][tc >> 4] ^= 1 << (tc & 15);
                tr += dr[way[back]];
                tc += dc[way[back]];
                past += 1;
                if (when[back] == past) {
                    back += 1;
                }
            }
            if (when[leg] == t) {
                leg += 1;
            }
        }
    }

    public static void main(String[] args) {
        System.out.println(solve(new Scanner(System.in)));
    }
}
