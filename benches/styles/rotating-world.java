// Rotating world: the snake always heads right and the board turns instead, with shortcuts for edges and tight curls.
import java.util.*;

public class Main {
    static int solve(Scanner in) {
        int n = in.nextInt();
        int k = in.nextInt();
        int[] ar = new int[k];
        int[] ac = new int[k];
        for (int i = 0; i < k; i++) {
            ar[i] = in.nextInt();
            ac[i] = in.nextInt();
        }
        int m = in.nextInt();
        int[] br = new int[k + 1];
        Arrays.fill(br, 1);
        int[] bc = new int[k + 1];
        Arrays.fill(bc, 1);
        int size = 1;
        int t = 0;
        int curl = 0;
        for (int leg = 0; leg <= m; leg++) {
            int r = br[0];
            int c = bc[0];
            int run = leg < m ? in.nextInt() - t : n;
            int[] ahead = new int[n + 1];
            for (int i = 0; i < k; i++) {
                if (ar[i] == r && ac[i] > c) {
                    ahead[ac[i]] = -1;
                }
            }
            for (int i = 3; i < size; i++) {
                if (br[i] == r && bc[i] > c) {
                    ahead[bc[i]] = size - i;
                }
            }
            int grown = 0;
            for (int s = 1; s <= run; s++) {
                if (c + s > n || ahead[c + s] >= s - grown) {
                    return t + s;
                }
                if (ahead[c + s] < 0) {
                    grown += 1;
                }
            }
            t += run;
            size += grown;
            for (int i = size - 1; i > run - 1; i--) {
                br[i] = br[i - run];
                bc[i] = bc[i - run];
            }
            for (int i = 0; i < Math.min(run, size); i++) {
                br[i] = r;
                bc[i] = c + run - i;
            }
            for (int i = k - 1; i >= 0; i--) {
                if (ar[i] == r && ac[i] > c && ac[i] <= c + run) {
                    k -= 1;
                    ar[i] = ar[k];
                    ac[i] = ac[k];
                }
            }
            if (in.next().charAt(0) == 'L') {
                curl = run == 1 && curl < 0 ? curl - 1 : -1;
                if (r == 1 || (curl <= -3 && size >= 4)) {
                    return t + 1;
                }
                for (int i = 0; i < k; i++) {
                    int old = ar[i];
                    ar[i] = ac[i];
                    ac[i] = n + 1 - old;
                }
                for (int i = 0; i < size; i++) {
                    int old = br[i];
                    br[i] = bc[i];
                    bc[i] = n + 1 - old;
                }
            } else {
                curl = run == 1 && curl > 0 ? curl + 1 : 1;
                if (r == n || (curl >= 3 && size >= 4)) {
                    return t + 1;
                }
                for (int i = 0; i < k; i++) {
                    int old = ac[i];
                    ac[i] = ar[i];
                    ar[i] = n + 1 - old;
                }
                for (int i = 0; i < size; i++) {
                    int old = bc[i];
                    bc[i] = br[i];
                    br[i] = n + 1 - old;
                }
            }
        }
        return t;
    }

    public static void main(String[] args) {
        System.out.println(solve(new Scanner(System.in)));
    }
}
