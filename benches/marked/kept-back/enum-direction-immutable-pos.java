// enum of directions and an immutable Pos with equals
import java.util.*;

enum Direction {
    EAST(0, 1), SOUTH(1, 0), WEST(0, -1), NORTH(-1, 0);

    final int dr, dc;

    Direction(int dr, int dc) {
        this.dr = dr;
        this.dc = dc;
    }

    Direction turn(char c) {
        return values()[(ordinal() + (c == 'D' ? 1 : 3)) % 4];
    }
}

class Pos {
    final int r, c;

    Pos(int r, int c) {
        this.r = r;
        this.c = c;
    }

    Pos next(Direction d) {
        return new Pos(r + d.dr, c + d.dc);
    }

    boolean inRange(int n) {
        return r >= 1 && r <= n && c >= 1 && c <= n;
    }

    @Override
    public boolean equals(Object o) {
        Pos p = (Pos) o;
        return r == p.r && c == p.c;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        List<Pos> apples = new ArrayList<>();
        for (int i = sc.nextInt(); i > 0; i--) {
            apples.add(new Pos(sc.nextInt(), sc.nextInt()));
        }
        Map<Integer, Character> commands = new TreeMap<>();
        for (int i = sc.nextInt(); i > 0; i--) {
            commands.put(sc.nextInt(), sc.next().charAt(0));
        }
        LinkedList<Pos> body = new LinkedList<>();
        Pos head = new Pos(1, 1);
        Direction direction = Direction.EAST;
        int second = 0;
        while (true) {
            body.addFirst(head);
            head = head.next(direction);
            //@ System.err.println("HEAD " + head.r + " " + head.c);
            second++;
            if (!head.inRange(n) || body.contains(head)) {
                break;
            }
            if (!apples.remove(head)) {
                body.removeLast();
            }
            Character c = commands.get(second);
            if (c != null) {
                direction = direction.turn(c);
            }
        }
        System.out.println(second);
    }
}
