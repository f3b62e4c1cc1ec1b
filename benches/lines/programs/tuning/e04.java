import java.io.*;
import java.util.*;

public class Main {
    static class Order {
        int sec;
        char dir;

        Order(int sec, char dir) {
            this.sec = sec;
            this.dir = dir;
        }
    }

    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        int k = Integer.parseInt(br.readLine());
        int[][] map = new int[n][n];
        for (int i = 0; i < k; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            map[Integer.parseInt(st.nextToken()) - 1][Integer.parseInt(st.nextToken()) - 1] = 2;
        }
        int l = Integer.parseInt(br.readLine());
        Queue<Order> orders = new LinkedList<>();
        for (int i = 0; i < l; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            orders.offer(new Order(Integer.parseInt(st.nextToken()), st.nextToken().charAt(0)));
        }

        Queue<int[]> snake = new LinkedList<>();
        snake.offer(new int[]{0, 0});
        map[0][0] = 1;
        int x = 0, y = 0, d = 0, time = 0;
        while (true) {
            if (orders.peek().sec == time) {
                d = orders.poll().dir == 'D' ? (d + 1) % 4 : (d + 3) % 4;
            }
            time++;
            x += dx[d];
            y += dy[d];
            if (x < 0 || y < 0 || x >= n || y >= n || map[x][y] == 1) break;
            if (map[x][y] != 2) {
                int[] tail = snake.poll();
                map[tail[0]][tail[1]] = 0;
            }
            map[x][y] = 1;
            snake.offer(new int[]{x, y});
        }
        System.out.println(time);
    }
}
