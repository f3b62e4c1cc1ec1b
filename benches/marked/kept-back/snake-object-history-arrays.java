// Snake object with history arrays indexed by head and tail counters
import java.util.Scanner;

class Snake {
    int[] xs = new int[10300];
    int[] ys = new int[10300];
    int head = 0;
    int tail = 0;
    int vx = 1;
    int vy = 0;

    void stretch() {
        head++;
        xs[head] = xs[head - 1] + vx;
        ys[head] = ys[head - 1] + vy;
        //@ System.err.println("HEAD " + (ys[head] + 1) + " " + (xs[head] + 1));
    }

    boolean crashed(int n) {
        if (xs[head] < 0 || ys[head] < 0 || xs[head] == n || ys[head] == n)
            return true;
        for (int i = tail; i < head; i++) {
            if (xs[i] == xs[head] && ys[i] == ys[head])
                return true;
        }
        return false;
    }

    void rotate(int sign) {
        int temp = vx;
        vx = -vy * sign;
        vy = temp * sign;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt();
        int k = scan.nextInt();
        int[][] ground = new int[n][n];
        for (int i = 0; i < k; i++) {
            int y = scan.nextInt() - 1;
            int x = scan.nextInt() - 1;
            ground[y][x]++;
        }
        int l = scan.nextInt();
        int[] signs = new int[10300];
        for (int i = 0; i < l; i++) {
            int t = scan.nextInt();
            signs[t] = scan.next().equals("D") ? 1 : -1;
        }
        Snake s = new Snake();
        s.stretch();
        while (!s.crashed(n)) {
            if (ground[s.ys[s.head]][s.xs[s.head]] > 0)
                ground[s.ys[s.head]][s.xs[s.head]]--;
            else
                s.tail++;
            if (signs[s.head] != 0)
                s.rotate(signs[s.head]);
            s.stretch();
        }
        System.out.println(s.head);
    }
}
