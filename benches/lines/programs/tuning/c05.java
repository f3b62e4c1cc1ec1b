import java.util.*;

public class Main {
    static class Point {
        final int r, c;

        Point(int r, int c) {
            this.r = r;
            this.c = c;
        }

        Point next(int dir) {
            return new Point(r + DR[dir], c + DC[dir]);
        }
    }

    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};
    static int size;
    static boolean[][] apple;
    static Map<Integer, String> turns = new HashMap<>();
    static LinkedList<Point> body = new LinkedList<>();

    static void read() {
        Scanner sc = new Scanner(System.in);
        size = sc.nextInt();
        apple = new boolean[size + 1][size + 1];
        for (int i = sc.nextInt(); i > 0; i--) {
            apple[sc.nextInt()][sc.nextInt()] = true;
        }
        for (int i = sc.nextInt(); i > 0; i--) {
            turns.put(sc.nextInt(), sc.next());
        }
    }

    static boolean hitsWall(Point p) {
        return p.r < 1 || p.c < 1 || p.r > size || p.c > size;
    }

    static boolean hitsBody(Point p) {
        return body.contains(p);
    }

    static int rotate(int dir, String how) {
        if (how == null) return dir;
        return how.equals("D") ? (dir + 1) % 4 : (dir + 3) % 4;
    }

    public static void main(String[] args) {
        read();
        body.add(new Point(1, 1));
        int dir = 0;
        int time = 0;
        while (true) {
            time++;
            Point head = body.getFirst().next(dir);
            if (hitsWall(head) || hitsBody(head)) break;
            body.addFirst(head);
            if (apple[head.r][head.c]) {
                apple[head.r][head.c] = false;
            } else {
                body.removeLast();
            }
            dir = rotate(dir, turns.get(time));
        }
        System.out.println(time);
    }
}
