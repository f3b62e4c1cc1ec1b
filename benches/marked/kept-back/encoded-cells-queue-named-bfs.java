// cells encoded as integers in a queue, a method misnamed bfs
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.LinkedList;
import java.util.Queue;

public class Main {
    static int N;
    static boolean[] item;
    static Queue<String[]> ops = new LinkedList<>();
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, -1, 0, 1};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        item = new boolean[N * N];
        int K = Integer.parseInt(br.readLine());
        for (int i = 0; i < K; i++) {
            String[] s = br.readLine().split(" ");
            item[(Integer.parseInt(s[0]) - 1) * N + Integer.parseInt(s[1]) - 1] = true;
        }
        int L = Integer.parseInt(br.readLine());
        for (int i = 0; i < L; i++) {
            ops.offer(br.readLine().split(" "));
        }
        System.out.print(bfs(0, 3));
    }

    private static int bfs(int last, int k) {
        Queue<Integer> q = new LinkedList<>();
        q.offer(last);
        for (int dist = 1; ; dist++) {
            int nr = last / N + dr[k];
            int nc = last % N + dc[k];
            //@ System.err.println("HEAD " + (nr + 1) + " " + (nc + 1));
            if (!isIn(nr, nc))
                return dist;
            last = nr * N + nc;
            if (q.contains(last))
                return dist;
            q.offer(last);
            if (item[last])
                item[last] = false;
            else
                q.poll();
            if (ops.isEmpty() || Integer.parseInt(ops.peek()[0]) != dist)
                continue;
            k += ops.poll()[1].equals("L") ? 1 : 3;
            k %= 4;
        }
    }

    private static boolean isIn(int r, int c) {
        return r >= 0 && c >= 0 && r < N && c < N;
    }
}
