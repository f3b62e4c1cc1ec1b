import java.io.*;
import java.util.*;

public class Main {
    enum Heading {
        EAST(0, 1), SOUTH(1, 0), WEST(0, -1), NORTH(-1, 0);

        final int dr, dc;

        Heading(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }

        Heading turn(String side) {
            int delta = "D".equals(side) ? 1 : 3;
            return values()[(ordinal() + delta) % 4];
        }
    }

    static StreamTokenizer tok = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static Set<List<Integer>> apples = new HashSet<>();
    static Deque<List<Integer>> snake = new ArrayDeque<>();
    static int size;

    static int readInt() throws IOException {
        tok.nextToken();
        return (int) tok.nval;
    }

    static boolean advance(Heading h) {
        int r = snake.getFirst().get(0) + h.dr;
        int c = snake.getFirst().get(1) + h.dc;
        List<Integer> cell = List.of(r, c);
        if (r < 0 || c < 0 || r >= size || c >= size || snake.contains(cell)) {
            return false;
        }
        snake.push(cell);
        if (!apples.remove(cell)) {
            snake.removeLast();
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        size = readInt();
        int appleCount = readInt();
        for (int i = 0; i < appleCount; i++) {
            apples.add(List.of(readInt(), readInt()));
        }
        Map<Integer, String> schedule = new HashMap<>();
        int turnCount = readInt();
        for (int i = 0; i < turnCount; i++) {
            int at = readInt();
            tok.nextToken();
            schedule.put(at, tok.sval);
        }

        snake.push(List.of(0, 0));
        Heading heading = Heading.EAST;
        int seconds = 1;
        for (; advance(heading); seconds++) {
            if (schedule.containsKey(seconds)) {
                heading = heading.turn(schedule.get(seconds));
            }
        }
        System.out.println(seconds);
    }
}
