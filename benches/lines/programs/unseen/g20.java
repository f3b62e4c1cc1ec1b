import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

public class Main {

    static class Cell {
        final int row;
        final int col;

        Cell(int row, int col) {
            this.row = row;
            this.col = col;
        }

        Cell plus(Cell other) {
            return new Cell(row + other.row, col + other.col);
        }

        boolean within(int n) {
            return row >= 1 && row <= n && col >= 1 && col <= n;
        }

        @Override
        public boolean equals(Object obj) {
            if (!(obj instanceof Cell)) {
                return false;
            }
            Cell other = (Cell) obj;
            return this.row == row && this.col == other.col;
        }

        @Override
        public int hashCode() {
            return 131 * row + col;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());

        List<Cell> apples = new ArrayList<>();
        for (int k = Integer.parseInt(br.readLine().trim()); k > 0; k--) {
            String[] s = br.readLine().split(" ");
            apples.add(new Cell(Integer.parseInt(s[0]), Integer.parseInt(s[1])));
        }
        Map<Integer, Character> turns = new HashMap<>();
        for (int l = Integer.parseInt(br.readLine().trim()); l > 0; l--) {
            String[] s = br.readLine().split(" ");
            turns.put(Integer.parseInt(s[0]), s[1].charAt(0));
        }

        LinkedList<Cell> body = new LinkedList<>();
        body.add(new Cell(1, 1));
        Cell step = new Cell(0, 1);
        int seconds = 0;

        while (true) {
            seconds++;
            Cell head = body.getFirst().plus(step);
            if (!head.within(n) || body.contains(head)) {
                break;
            }
            body.addFirst(head);
            if (!apples.remove(head)) {
                body.removeLast();
            }
            char turn = turns.getOrDefault(seconds, '-');
            if (turn == 'D') {
                step = new Cell(step.col, -step.row);
            } else if (turn == 'L') {
                step = new Cell(-step.col, step.row);
            }
        }
        System.out.println(seconds);
    }
}
