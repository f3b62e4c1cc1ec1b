import java.io.*;
import java.util.*;

class Main
{
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
    static int n, row, col, dir, clock;
    static BitSet apples = new BitSet(), filled = new BitSet();
    static Deque<Integer> snake = new ArrayDeque<>();

    static int nextInt() throws IOException
    {
        in.nextToken();
        return (int) in.nval;
    }

    static void occupy(int cell)
    {
        filled.set(cell);
        snake.push(cell);
    }

    static void release()
    {
        filled.clear(snake.poll());
    }

    // limit초까지 살아 있으면 true
    static boolean runUntil(int limit)
    {
        while (clock < limit)
        {
            clock++;
            row += new int[] {0, 1, 0, -1}[dir];
            col += new int[] {1, 0, -1, 0}[dir];
            if (row < 0 || col < 0 || row >= n || col >= n) return false;
            int cell = row * n + col;
            if (filled.get(cell)) return false;
            if (apples.get(cell)) apples.clear(cell);
            else release();
            occupy(cell);
        }
        return true;
    }

    public static void main(String[] args) throws IOException
    {
        n = nextInt();
        for (int k = nextInt(); k > 0; k--)
        {
            int r = nextInt() - 1, c = nextInt() - 1;
            apples.set(r * n + c);
        }
        occupy(0);
        boolean alive = true;
        for (int l = nextInt(); l > 0 && alive; l--)
        {
            alive = runUntil(nextInt());
            in.nextToken();
            dir = (dir + ("D".equals(in.sval) ? 1 : 3)) % 4;
        }
        if (alive) runUntil(Integer.MAX_VALUE);
        System.out.println(clock);
    }
}
