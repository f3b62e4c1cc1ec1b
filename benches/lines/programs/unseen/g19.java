import java.util.*;

public class Main {
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int[][] map = new int[n][n];
        int k = sc.nextInt();
        for (int i = 0; i < k; i++) {
            int a = sc.nextInt() - 1;
            int b = sc.nextInt() - 1;
            map[a][b] = 1;
        }

        Queue<Integer> times = new LinkedList<>();
        Queue<String> dirs = new LinkedList<>();
        int l = sc.nextInt();
        for (int i = 0; i < l; i++) {
            times.add(sc.nextInt());
            dirs.add(sc.next());
        }

        Deque<int[]> snake = new ArrayDeque<>();
        snake.add(new int[] {0, 0});
        map[0][0] = -1;
        Integer time = 0;
        int d = 0;

        while (true) {
            time++;
            int nx = snake.peekLast()[0] + dx[d];
            int ny = snake.peekLast()[1] + dy[d];
            if (nx < 0 || ny < 0 || nx >= n || ny >= n) break;
            if (map[nx][ny] == -1) break;

            if (map[nx][ny] == 0) {
                int[] tail = snake.pollFirst();
                map[tail[0]][tail[1]] = 0;
            }
            map[nx][ny] = -1;
            snake.addLast(new int[] {nx, ny});

            if (!times.isEmpty() && times.peek() == time) {
                times.poll();
                if (dirs.poll().equals("D")) d = (d + 1) % 4;
                else d = (d + 3) % 4;
            }
        }
        System.out.println(time);
    }
}
