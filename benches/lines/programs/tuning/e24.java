import java.io.*;
import java.util.*;

public class Main {
    private static final int[] DR = {0, 1, 0, -1};
    private static final int[] DC = {1, 0, -1, 0};
    private static final StreamTokenizer ST =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    private static int nextInt() throws IOException {
        ST.nextToken();
        return (int) ST.nval;
    }

    public static void main(String[] args) throws IOException {
        int size = nextInt();
        Set<Integer> apples = new HashSet<>();
        for (int i = nextInt(); i > 0; i--) {
            apples.add(nextInt() * 1000 + nextInt());
        }
        Deque<Integer> turnTimes = new ArrayDeque<>();
        Deque<String> turnSides = new ArrayDeque<>();
        for (int i = nextInt(); i > 0; i--) {
            turnTimes.add(nextInt());
            ST.nextToken();
            turnSides.add(ST.sval);
        }

        Deque<Integer> body = new ArrayDeque<>(List.of(1001));
        int direction = 0;
        Integer second = 0;
        while (true) {
            second++;
            int row = body.getLast() / 1000 + DR[direction];
            int col = body.getLast() % 1000 + DC[direction];
            int cell = row * 1000 + col;
            if (row < 1 || row > size || col < 1 || col > size || body.contains(cell)) {
                break;
            }
            body.addLast(cell);
            if (!apples.remove(cell)) {
                body.removeFirst();
            }
            if (turnTimes.peek() == second) {
                turnTimes.poll();
                direction = Math.floorMod(direction + ("D".equals(turnSides.poll()) ? 1 : -1), 4);
            }
        }
        System.out.println(second);
    }
}
