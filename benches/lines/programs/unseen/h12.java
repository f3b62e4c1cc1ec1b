import java.io.*;
import java.util.*;

public class Main {
    static int N;
    static int[][] map;
    static Queue<Integer> times = new LinkedList<>();
    static Queue<Character> dirs = new LinkedList<>();
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        map = new int[N][N];
        int K = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken()) - 1;
            int y = Integer.parseInt(st.nextToken()) - 1;
            map[x][y] = 1;
        }
        int L = Integer.parseInt(br.readLine().trim());
        for (int i = 0; i < L; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            times.offer(Integer.parseInt(st.nextToken()));
            dirs.offer(st.nextToken().charAt(0));
        }
        System.out.println(start());
    }

    static Integer start() {
        Deque<int[]> snake = new ArrayDeque<>();
        snake.offerFirst(new int[]{0, 0});
        map[0][0] = 2;
        Integer time = 0;
        int d = 0;

        while (true) {
            time++;
            int nx = snake.peekFirst()[0] + dx[d];
            int ny = snake.peekFirst()[1] + dy[d];
            if (nx < 0 || ny < 0 || nx >= N || ny >= N || map[nx][ny] == 2) {
                return time;
            }
            if (map[nx][ny] != 1) {
                int[] tail = snake.pollLast();
                map[tail[0]][tail[1]] = 0;
            }
            map[nx][ny] = 2;
            snake.offerFirst(new int[]{nx, ny});

            if (!times.isEmpty() && times.peek() == time) {
                times.poll();
                d = dirs.poll() == 'D' ? (d + 1) % 4 : (d + 3) % 4;
            }
        }
    }
}
