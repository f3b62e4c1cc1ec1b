import java.util.*;

public class Main {
    static int n;
    static int[][] map;
    static List<int[]> snake = new ArrayList<>();
    static HashMap<Integer, String> hash = new HashMap<>();
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0}; // 동 남 서 북

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n][n];

        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int a = sc.nextInt() - 1;
            int b = sc.nextInt() - 1;
            map[a][b] = 1;
        }

        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            hash.put(sc.nextInt(), sc.next());
        }

        int cx = 0, cy = 0, time = 0, d = 0;
        snake.add(new int[]{0, 0});

        while (true) {
            // 1. 시간 증가
            time++;

            // 2. 머리 이동
            cx += dx[d];
            cy += dy[d];
            if (isFinish(cx, cy)) break;
            snake.add(new int[]{cx, cy});

            // 3. 사과 확인
            if (map[cx][cy] == 1) map[cx][cy] = 0;
            else snake.remove(0);

            // 4. 방향 전환
            if (hash.containsKey(time)) {
                if (hash.get(time) == "D") {
                    d = (d + 1) % 4;
                } else {
                    d = (d + 3) % 4;
                }
            }
        }
        System.out.println(time);
    }

    static boolean isFinish(int x, int y) {
        if (x < 0 || y < 0 || x >= n || y >= n) return true;
        for (int[] part : snake) {
            if (part[0] == x && part[1] == y) return true;
        }
        return false;
    }
}
