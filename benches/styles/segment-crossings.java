// Segment crossings: no board, jump a whole run at a time and intersect it with the earlier runs.
import java.util.*;

public class Main {
    static int solve(Scanner in) {
        int n = in.nextInt();
        int k = in.nextInt();
        int[][] apples = new int[k][3];
        for (int i = 0; i < k; i++) {
            apples[i][0] = in.nextInt();
            apples[i][1] = in.nextInt();
        }
        int m = in.nextInt();
        int[] rows = new int[m + 2];
        Arrays.fill(rows, 1);
        int[] cols = new int[m + 2];
        Arrays.fill(cols, 1);
        int[] times = new int[m + 2];
        int d = 0;
        for (int i = 0; i <= m; i++) {
            int r = rows[i];
            int c = cols[i];
            int now = times[i];
            int stop = i < m ? in.nextInt() : now + n;
            int dr = d == 1 ? 1 : d == 3 ? -1 : 0;
            int dc = d == 0 ? 1 : d == 2 ? -1 : 0;
            int room = d == 0 ? n - c : d == 1 ? n - r : d == 2 ? c - 1 : r - 1;
            int crash = now + room + 1;
            for (int j = 0; j < k; j++) {
                int ahead = (apples[j][0] - r) * dr + (apples[j][1] - c) * dc;
                boolean aligned = dr == 0 ? apples[j][0] == r : apples[j][1] == c;
                if (apples[j][2] == 0 && aligned && ahead > 0 && now + ahead <= stop) {
                    apples[j][2] = now + ahead;
                }
            }
            for (int j = 0; j < i - 2; j++) {
                int top = Math.min(rows[j], rows[j + 1]);
                int bottom = Math.max(rows[j], rows[j + 1]);
                int left = Math.min(cols[j], cols[j + 1]);
                int right = Math.max(cols[j], cols[j + 1]);
                int gap = 0;
                if (d == 0 && top <= r && r <= bottom && right > c) {
                    gap = Math.max(left - c, 1);
                } else if (d == 1 && left <= c && c <= right && bottom > r) {
                    gap = Math.max(top - r, 1);
                } else if (d == 2 && top <= r && r <= bottom && left < c) {
                    gap = Math.max(c - right, 1);
                } else if (d == 3 && left <= c && c <= right && top < r) {
                    gap = Math.max(r - bottom, 1);
                }
                if (gap == 0 || now + gap >= crash) {
                    continue;
                }
                int laid = times[j] + Math.abs(r + dr * gap - rows[j]) + Math.abs(c + dc * gap - cols[j]);
                int size = 1;
                for (int a = 0; a < k; a++) {
                    if (apples[a][2] > 0 && apples[a][2] < now + gap) {
                        size += 1;
                    }
                }
                if (now + gap - laid <= size) {
                    crash = now + gap;
                }
            }
            if (crash <= stop) {
                return crash;
            }
            rows[i + 1] = r + dr * (stop - now);
            cols[i + 1] = c + dc * (stop - now);
            times[i + 1] = stop;
            if (in.next().charAt(0) == 'L') {
                d = (d + 3) % 4;
            } else {
                d = (d + 1) % 4;
            }
        }
        return times[m + 1];
    }

    public static void main(String[] args) {
        System.out.println(solve(new Scanner(System.in)));
    }
}
