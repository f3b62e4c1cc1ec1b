import java.io.*;
import java.util.*;

public class Main {
    static int n;
    static int[][] life;
    static boolean[][] fruit;
    static char[] plan = new char[10400];

    static void age() {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                if (life[i][j] > 0) life[i][j]--;
            }
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine());
        life = new int[n + 1][n + 1];
        fruit = new boolean[n + 1][n + 1];

        int k = Integer.parseInt(in.readLine());
        while (k-- > 0) {
            StringTokenizer st = new StringTokenizer(in.readLine());
            fruit[Integer.parseInt(st.nextToken())][Integer.parseInt(st.nextToken())] = true;
        }
        int l = Integer.parseInt(in.readLine());
        while (l-- > 0) {
            StringTokenizer st = new StringTokenizer(in.readLine());
            int x = Integer.parseInt(st.nextToken());
            plan[x] = st.nextToken().charAt(0);
        }

        int[] my = {0, 1, 0, -1};
        int[] mx = {1, 0, -1, 0};
        int y = 1, x = 1, head = 0, length = 1;
        int count = 0;
        life[1][1] = 1;

        while (true) {
            y += my[head];
            x += mx[head];
            if (y < 1 || x < 1 || y > n || x > n || life[y][x] > 0) {
                System.out.println(count + 1);
                return;
            }
            if (fruit[y][x]) {
                fruit[y][x] = false;
                length++;
            } else {
                age();
            }
            life[y][x] = length;

            char c = plan[count];
            if (c == 'L') head = (head + 3) % 4;
            if (c == 'D') head = (head + 1) % 4;
            count++;
        }
    }
}
