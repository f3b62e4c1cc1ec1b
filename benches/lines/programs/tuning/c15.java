import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    enum Direction {
        UP(-1, 0), RIGHT(0, 1), DOWN(1, 0), LEFT(0, -1);

        final int dy, dx;

        Direction(int dy, int dx) {
            this.dy = dy;
            this.dx = dx;
        }

        Direction turn(char command) {
            int offset = command == 'D' ? 1 : -1;
            return values()[(ordinal() + offset) % 4];
        }
    }

    static class Snake {
        private final Deque<List<Integer>> parts = new ArrayDeque<>();
        private Direction direction = Direction.RIGHT;

        Snake() {
            parts.add(List.of(1, 1));
        }

        boolean move(int n, Set<List<Integer>> apples) {
            int y = parts.peekLast().get(0) + direction.dy;
            int x = parts.peekLast().get(1) + direction.dx;
            List<Integer> next = List.of(y, x);
            if (y == 0 || x == 0 || y > n || x > n || parts.contains(next)) {
                return false;
            }
            parts.addLast(next);
            if (!apples.remove(next)) {
                parts.pollFirst();
            }
            return true;
        }

        void turn(char command) {
            direction = direction.turn(command);
        }
    }

    private static final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

    private static int readInt() throws IOException {
        return Integer.parseInt(reader.readLine().trim());
    }

    public static void main(String[] args) throws IOException {
        int n = readInt();
        Set<List<Integer>> apples = new HashSet<>();
        for (int i = readInt(); i > 0; i--) {
            StringTokenizer st = new StringTokenizer(reader.readLine());
            apples.add(List.of(Integer.valueOf(st.nextToken()), Integer.valueOf(st.nextToken())));
        }
        Map<Integer, Character> commands = new TreeMap<>();
        for (int i = readInt(); i > 0; i--) {
            StringTokenizer st = new StringTokenizer(reader.readLine());
            commands.put(Integer.valueOf(st.nextToken()), st.nextToken().charAt(0));
        }
        Snake snake = new Snake();
        int elapsed = 1;
        while (snake.move(n, apples)) {
            if (commands.containsKey(elapsed)) {
                snake.turn(commands.get(elapsed));
            }
            elapsed++;
        }
        System.out.println(elapsed);
    }
}
