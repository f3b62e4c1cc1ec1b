// Point class, ArrayDeque and a HashMap of turns, x is the row
import java.io.*;
import java.util.*;

public class Main {
    static class Point {
        int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int N = Integer.parseInt(br.readLine().trim());
        int K = Integer.parseInt(br.readLine().trim());
        int[][] map = new int[N + 1][N + 1];
        for (int i = 0; i < K; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int a = Integer.parseInt(st.nextToken());
            int b = Integer.parseInt(st.nextToken());
            map[a][b] = 1;
        }
        int L = Integer.parseInt(br.readLine().trim());
        HashMap<Integer, String> hash = new HashMap<>();
        for (int i = 0; i < L; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            hash.put(Integer.parseInt(st.nextToken()), st.nextToken());
        }
        Deque<Point> snake = new ArrayDeque<>();
        snake.add(new Point(1, 1));
        map[1][1] = -1;
        int time = 0;
        int d = 0;
        while (true) {
            time++;
            Point head = snake.peekLast();
            Point next = new Point(head.x + dx[d], head.y + dy[d]);
            //@ System.err.println("HEAD " + next.x + " " + next.y);
            if (next.x < 1 || next.y < 1 || next.x > N || next.y > N || map[next.x][next.y] == -1) {
                break;
            }
            if (map[next.x][next.y] != 1) {
                Point tail = snake.pollFirst();
                map[tail.x][tail.y] = 0;
            }
            map[next.x][next.y] = -1;
            snake.addLast(next);
            if (hash.containsKey(time)) {
                d = hash.get(time).equals("D") ? (d + 1) % 4 : (d + 3) % 4;
            }
        }
        System.out.println(time);
    }
}
