import java.util.LinkedList;
import java.util.Scanner;

public class Main {
    static class Turn {
        Integer time;
        char way;

        Turn(Integer time, char way) {
            this.time = time;
            this.way = way;
        }
    }

    static LinkedList<Turn> turnList = new LinkedList<>();
    static LinkedList<String> snake = new LinkedList<>();
    static LinkedList<String> apples = new LinkedList<>();

    static int changeDir(int dir, Integer now) {
        for (Turn t : turnList) {
            if (t.time == now) {
                if (t.way == 'L') {
                    return (dir + 1) % 4;
                } else {
                    return (dir + 3) % 4;
                }
            }
        }
        return dir;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int N = input.nextInt();
        int K = input.nextInt();
        for (int i = 0; i < K; i++) {
            int row = input.nextInt();
            int col = input.nextInt();
            apples.add(row + "," + col);
        }
        int L = input.nextInt();
        for (int i = 0; i < L; i++) {
            int X = input.nextInt();
            char C = input.next().charAt(0);
            turnList.add(new Turn(X, C));
        }

        // 우, 상, 좌, 하
        int[][] delta = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
        int row = 1;
        int col = 1;
        int dir = 0;
        int count = 0;
        snake.addFirst("1,1");

        while (true) {
            count++;
            row += delta[dir][0];
            col += delta[dir][1];
            String pos = row + "," + col;
            if (row < 1 || col < 1 || row > N || col > N) {
                break;
            }
            if (snake.contains(pos)) {
                break;
            }
            snake.addFirst(pos);
            if (apples.contains(pos)) {
                apples.remove(pos);
            } else {
                snake.removeLast();
            }
            dir = changeDir(dir, count);
        }
        System.out.println(count);
    }
}
