import java.awt.Point;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;

public class Main {
    enum Heading {
        EAST, SOUTH, WEST, NORTH;

        Heading turned(String letter) {
            int shift = "D".equals(letter) ? 1 : 3;
            return values()[(ordinal() + shift) % 4];
        }
    }

    private final ArrayDeque<Point> snake = new ArrayDeque<>();
    private final Set<Point> apples = new HashSet<>();
    private final TreeMap<Integer, String> schedule = new TreeMap<>();
    private Heading heading = Heading.EAST;
    private int size;

    private void load(Scanner scanner) {
        size = scanner.nextInt();
        int appleCount = scanner.nextInt();
        for (int i = 0; i < appleCount; i++) {
            int y = scanner.nextInt();
            int x = scanner.nextInt();
            apples.add(new Point(x, y));
        }
        int turnCount = scanner.nextInt();
        for (int i = 0; i < turnCount; i++) {
            schedule.put(scanner.nextInt(), scanner.next());
        }
        snake.push(new Point(1, 1));
    }

    private Point nextHead() {
        Point p = new Point(snake.peek());
        switch (heading) {
            case EAST:
                p.x++;
                break;
            case SOUTH:
                p.y++;
                break;
            case WEST:
                p.x--;
            case NORTH:
                p.y--;
                break;
        }
        return p;
    }

    private boolean isFatal(Point p) {
        return p.x < 1 || p.y < 1 || p.x > size || p.y > size || snake.contains(p);
    }

    private int run() {
        int second = 1;
        for (Point p = nextHead(); !isFatal(p); p = nextHead()) {
            snake.push(p);
            if (!apples.remove(p)) {
                snake.removeLast();
            }
            if (schedule.containsKey(second)) {
                heading = heading.turned(schedule.get(second));
            }
            second++;
        }
        return second;
    }

    public static void main(String[] args) {
        Main game = new Main();
        game.load(new Scanner(System.in));
        System.out.println(game.run());
    }
}
