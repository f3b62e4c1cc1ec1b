import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.StringTokenizer;

class Point {
    int row;
    int col;

    Point(int row, int col) {
        this.row = row;
        this.col = col;
    }
}

public class Main {
    static int N;
    static boolean[][] apple;
    static boolean[][] visited;
    static char[] command = new char[10101];
    static int[] dRow = {-1, 0, 1, 0};
    static int[] dCol = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        apple = new boolean[N + 1][N + 1];
        visited = new boolean[N + 1][N + 1];

        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken());
            int c = Integer.parseInt(st.nextToken());
            apple[r][c] = true;
        }
        int L = Integer.parseInt(br.readLine());
        for (int i = 0; i < L; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int t = Integer.parseInt(st.nextToken());
            command[t] = st.nextToken().charAt(0);
        }
        System.out.println(game());
    }

    static int game() {
        Deque<Point> snake = new ArrayDeque<>();
        snake.push(new Point(1, 1));
        visited[1][1] = true;
        int row = 1;
        int col = 1;
        int dir = 1;
        int second = 0;

        while (true) {
            second++;
            row += dRow[dir];
            col += dCol[dir];
            if (row < 1 || row > N || col < 1 || col > N) return second;
            if (visited[row][col]) return second;

            snake.push(new Point(row, col));
            visited[row][col] = true;
            if (apple[row][col]) {
                apple[row][col] = false;
            } else {
                Point tail = snake.poll();
                visited[tail.row][tail.col] = false;
            }

            if (command[second] == 'L') {
                dir = dir == 0 ? 3 : dir - 1;
            } else if (command[second] == 'D') {
                dir = dir == 3 ? 0 : dir + 1;
            }
        }
    }
}
