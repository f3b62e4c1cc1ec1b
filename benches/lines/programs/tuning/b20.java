import java.awt.Point;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Turn {
    int time;
    char dir;

    public Turn(int time, char dir) {
        this.time = time;
        this.dir = dir;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt();
        int k = scan.nextInt();
        char[][] grid = new char[n + 2][n + 2];
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                grid[i][j] = '.';
            }
        }
        for (int i = 0; i < k; i++) {
            grid[scan.nextInt()][scan.nextInt()] = 'A';
        }

        Queue<Turn> turns = new LinkedList<>();
        int l = scan.nextInt();
        for (int i = 0; i < l; i++) {
            turns.offer(new Turn(scan.nextInt(), scan.next().charAt(0)));
        }

        int[] dx = {-1, 0, 1, 0};
        int[] dy = {0, 1, 0, -1};
        LinkedList<Point> body = new LinkedList<>();
        body.add(new Point(1, 1));
        grid[1][1] = 'S';
        int dir = 1;
        int count = 0;

        while (true) {
            count++;
            int nx = body.getLast().x + dx[dir];
            int ny = body.getLast().y + dy[dir];

            // 빈 칸이나 사과가 아니면 게임 끝
            if (grid[nx][ny] != '.' && grid[nx][ny] != 'A') break;

            body.addLast(new Point(nx, ny));
            grid[nx][ny] = 'S';
            if (grid[nx][ny] != 'A') {
                Point tail = body.removeFirst();
                grid[tail.x][tail.y] = '.';
            }

            if (!turns.isEmpty() && turns.peek().time == count) {
                Turn turn = turns.peek();
                if (turn.dir == 'L') dir = dir == 0 ? 3 : dir - 1;
                else dir = dir == 3 ? 0 : dir + 1;
            }
        }

        System.out.println(count);
    }
}
