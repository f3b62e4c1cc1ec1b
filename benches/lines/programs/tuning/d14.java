import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import java.util.StringTokenizer;

class Turn {
    final int time;
    final char side;

    Turn(int time, char side) {
        this.time = time;
        this.side = side;
    }
}

public class Main {
    private static final int APPLE = 1, SNAKE = 2, WALL = 3;

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int w = n + 2;
        int[] field = new int[w * w];
        for (int i = 0; i < w; i++) {
            field[i] = field[(w - 1) * w + i] = WALL;
            field[i * w] = field[i * w + w - 1] = WALL;
        }

        int k = Integer.parseInt(in.readLine().trim());
        while (k-- > 0) {
            StringTokenizer st = new StringTokenizer(in.readLine());
            int row = Integer.parseInt(st.nextToken());
            int col = Integer.parseInt(st.nextToken());
            field[row * w + col] = APPLE;
        }

        Queue<Turn> turns = new ArrayDeque<>();
        int l = Integer.parseInt(in.readLine().trim());
        while (l-- > 0) {
            StringTokenizer st = new StringTokenizer(in.readLine());
            turns.offer(new Turn(Integer.parseInt(st.nextToken()), st.nextToken().charAt(0)));
        }

        int[] step = {1, w, -1, -w}; // 우 하 좌 상
        Deque<Integer> snake = new ArrayDeque<>();
        snake.addLast(w + 1);
        field[w + 1] = SNAKE;
        int dir = 0;
        int result = 1;

        while (field[snake.peekLast() + step[dir]] < SNAKE) {
            int next = snake.peekLast() + step[dir];
            if (field[next] != APPLE) {
                field[snake.pollFirst()] = 0;
            }
            field[next] = SNAKE;
            snake.addLast(next);

            if (turns.peek().time == result) {
                dir = turns.poll().side == 'D' ? (dir + 1) % 4 : (dir + 3) % 4;
            }
            result++;
        }
        System.out.println(result);
    }
}
