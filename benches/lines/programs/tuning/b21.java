import java.io.*;
import java.util.*;

public class Main {
    static int N, time, y, x, dir;
    static boolean[][] apple, body;
    static ArrayDeque<Integer> q = new ArrayDeque<>();
    static int[] dy = {0, 1, 0, -1};
    static int[] dx = {1, 0, -1, 0};
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        st.nextToken();
        return (int) st.nval;
    }

    static boolean move() {
        time++;
        y += dy[dir];
        x += dx[dir];
        if (y < 0 || y >= N || x < 0 || x >= N || body[y][x]) return false;

        body[y][x] = true;
        q.add(y * 100 + x);
        if (apple[y][x]) {
            apple[y][x] = false;
        } else {
            int tail = q.poll();
            body[tail / 100][tail % 100] = false;
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        N = nextInt();
        apple = new boolean[N][N];
        body = new boolean[N][N];
        for (int k = nextInt(); k > 0; k--) {
            apple[nextInt() - 1][nextInt() - 1] = true;
        }
        body[0][0] = true;
        q.add(0);

        int L = nextInt();
        for (int i = 0; i < L; i++) {
            int until = nextInt();
            st.nextToken();
            while (time < until) {
                if (!move()) {
                    System.out.println(time);
                    return;
                }
            }
            dir = (dir + (st.sval.equals("D") ? 1 : 3)) % 4;
        }

        // 명령이 끝나면 남은 칸만큼 직진
        if (dir == 0) time += N - x;
        else if (dir == 1) time += N - y;
        else if (dir == 2) time += x + 1;
        else time += y + 1;
        System.out.println(time);
    }
}
