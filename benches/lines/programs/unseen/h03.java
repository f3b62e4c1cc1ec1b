import java.util.*;

public class Main {
    enum Direction {
        EAST(0, 1), SOUTH(1, 0), WEST(0, -1), NORTH(-1, 0);

        final int dRow, dCol;

        Direction(int dRow, int dCol) {
            this.dRow = dRow;
            this.dCol = dCol;
        }

        Direction turn(String command) {
            int offset = "L".equals(command) ? 3 : 1;
            return values()[(ordinal() + offset) % 4];
        }
    }

    static class Cell {
        final int row, col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }

        Cell next(Direction d) {
            return new Cell(row + d.dRow, col + d.dCol);
        }

        @Override
        public boolean equals(Object o) {
            if (!(o instanceof Cell)) return false;
            Cell other = (Cell) o;
            return row == other.row && col == other.row;
        }
    }

    static class Board {
        private final int size;
        private final boolean[][] apples;

        Board(int size) {
            this.size = size;
            this.apples = new boolean[size + 1][size + 1];
        }

        boolean isOutside(Cell c) {
            return c.row < 1 || c.col < 1 || c.row > size || c.col > size;
        }

        boolean takeApple(Cell c) {
            boolean found = apples[c.row][c.col];
            apples[c.row][c.col] = false;
            return found;
        }
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        Board board = new Board(scanner.nextInt());
        int appleCount = scanner.nextInt();
        for (int i = 0; i < appleCount; i++) {
            board.apples[scanner.nextInt()][scanner.nextInt()] = true;
        }
        Map<Integer, String> commands = new TreeMap<>();
        int commandCount = scanner.nextInt();
        for (int i = 0; i < commandCount; i++) {
            commands.put(scanner.nextInt(), scanner.next());
        }

        Deque<Cell> snake = new ArrayDeque<>(List.of(new Cell(1, 1)));
        Direction direction = Direction.EAST;
        int seconds = 0;
        while (true) {
            seconds++;
            Cell head = snake.getFirst().next(direction);
            if (board.isOutside(head) || snake.contains(head)) break;
            snake.addFirst(head);
            if (!board.takeApple(head)) snake.removeLast();
            if (commands.containsKey(seconds)) direction = direction.turn(commands.get(seconds));
        }
        System.out.println(seconds);
    }
}
