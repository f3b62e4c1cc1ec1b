// Three phases: a formula before the first turn, a ring buffer between turns, a look ahead after the last.
import java.util.*;

public class Main {
    static int solve(Scanner in) {
        int n = in.nextInt();
        int w = n + 2;
        int[] apple = new int[w * w];
        int k = in.nextInt();
        for (int i = 0; i < k; i++) {
            int row = in.nextInt();
            int col = in.nextInt();
            apple[row * w + col] = 1;
        }
        int m = in.nextInt();
        int t = in.nextInt();
        if (t >= n || in.next().charAt(0) == 'L') {
            return Math.min(t + 1, n);
        }
        int size = 1;
        for (int j = 2; j < t + 2; j++) {
            size += apple[w + j];
            apple[w + j] = 0;
        }
        int cap = k + 2;
        int[] ring = new int[cap];
        int[] body = new int[w * w];
        int head = w + t + 1;
        for (int j = 0; j < size; j++) {
            ring[j] = head - size + 1 + j;
            body[ring[j]] = 1;
        }
        int tail = 0;
        int step = w;
        for (int i = 1; i < m; i++) {
            int x = in.nextInt();
            while (t < x) {
                t += 1;
                head += step;
                if (head < w || head / w > n || head % w == 0 || head % w > n) {
                    return t;
                }
                if (body[head] == 1) {
                    return t;
                }
                ring[(tail + size) % cap] = head;
                body[head] = 1;
                if (apple[head] == 1) {
                    apple[head] = 0;
                    size += 1;
                } else {
                    body[ring[tail]] = 0;
                    tail = (tail + 1) % cap;
                }
            }
            if (in.next().charAt(0) == 'L') {
                step = step == 1 ? -w : step == -w ? -1 : step == -1 ? w : 1;
            } else {
                step = step == 1 ? w : step == w ? -1 : step == -1 ? -w : 1;
            }
        }
        int room = head / w - 1;
        if (step == 1) {
            room = n - head % w;
        } else if (step == -1) {
            room = head % w - 1;
        } else if (step == w) {
            room = n - head / w;
        }
        for (int j = 0; j < size; j++) {
            body[ring[(tail + j) % cap]] = j + 1;
        }
        int dropped = 0;
        for (int j = 1; j <= room; j++) {
            int cell = head + step * j;
            if (body[cell] > dropped) {
                return t + j;
            }
            if (apple[cell] == 0) {
                dropped += 1;
            }
        }
        return t + room + 1;
    }

    public static void main(String[] args) {
        System.out.println(solve(new Scanner(System.in)));
    }
}
