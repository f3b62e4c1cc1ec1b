import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static int n;
    static boolean[][] apple;
    static ArrayList<Integer> body = new ArrayList<>();

    static boolean wall(int r, int c) {
        return r < 0 || r >= n || c < 0 || c >= n;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        apple = new boolean[n][n];
        for (int k = in.nextInt(); k > 0; k--) {
            apple[in.nextInt() - 1][in.nextInt() - 1] = true;
        }

        int[][] way = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
        int r = 0, c = 0, w = 1, total = 0;
        body.add(0);

        int l = in.nextInt();
        for (int i = 0; i < l; i++) {
            int x = in.nextInt();
            char ch = in.next().charAt(0);
            while (total < x) {
                total++;
                r += way[w][0];
                c += way[w][1];
                if (wall(r, c) || body.contains(r * n + c)) {
                    System.out.println(total);
                    return;
                }
                body.add(r * n + c);
                if (apple[r][c]) apple[r][c] = false;
                else body.remove(0);
            }
            w = Math.floorMod(ch == 'L' ? w - 1 : w + 1, 4);
        }

        // 남은 직진
        while (true) {
            total++;
            r += way[w][0];
            c += way[w][1];
            if (wall(r, c)) break;
            body.add(r * n + c);
            if (apple[r][c]) apple[r][c] = false;
            else body.remove(0);
        }
        System.out.println(total);
    }
}
