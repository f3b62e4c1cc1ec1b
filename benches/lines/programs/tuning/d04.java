import java.util.*;

public class Main {
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int k = sc.nextInt();
        boolean[][] apple = new boolean[n][n];
        for (int i = 0; i < k; i++) {
            int a = sc.nextInt() - 1;
            int b = sc.nextInt() - 1;
            apple[a][b] = true;
        }
        int l = sc.nextInt();
        HashMap<Integer, String> hash = new HashMap<>();
        for (int i = 0; i < l; i++) {
            int x = sc.nextInt();
            hash.put(x, sc.next());
        }

        List<int[]> snake = new ArrayList<>();
        snake.add(new int[]{0, 0});
        int cx = 0, cy = 0, d = 1, time = 0;

        game:
        while (true) {
            time++;
            cx += dx[d];
            cy += dy[d];
            if (cx < 0 || cy < 0 || cx >= n || cy >= n) break;
            for (int[] p : snake) {
                if (p[0] == cx && p[1] == cy) break game;
            }

            snake.add(new int[]{cx, cy});
            if (apple[cx][cy]) apple[cx][cy] = false;
            else snake.remove(0);

            // 방향 전환
            if (hash.containsKey(time)) {
                if (hash.get(time) == "L") {
                    d = (d + 3) % 4;
                } else {
                    d = (d + 1) % 4;
                }
            }
        }
        System.out.println(time);
    }
}
