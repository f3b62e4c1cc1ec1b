import java.util.*;

public class Main
{
    static int n;
    static int[][] board;
    static Deque<int[]> dq = new ArrayDeque<>();

    static int turn(int d, String c)
    {
        boolean right = c.equals("D");
        int nd = d;
        switch (d) // 0 우, 1 하, 2 좌, 3 상
        {
            case 0:
                nd = right ? 1 : 3;
                break;
            case 1:
                nd = right ? 2 : 0;
                break;
            case 2:
                nd = right ? 3 : 1;
            case 3:
                nd = right ? 0 : 2;
                break;
        }
        return nd;
    }

    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        board = new int[n + 2][n + 2];
        int k = in.nextInt();
        while (k-- > 0)
        {
            int x = in.nextInt();
            int y = in.nextInt();
            board[y][x] = 4;
        }
        HashMap<Integer, String> hm = new HashMap<>();
        int l = in.nextInt();
        while (l-- > 0)
            hm.put(in.nextInt(), in.next());

        int[] dy = {0, 1, 0, -1};
        int[] dx = {1, 0, -1, 0};
        int d = 0, count = 0;
        dq.addFirst(new int[] {1, 1});
        board[1][1] = 1;
        while (true)
        {
            count++;
            int y = dq.peekFirst()[0] + dy[d];
            int x = dq.peekFirst()[1] + dx[d];
            if (y == 0 || x == 0 || y > n || x > n || board[y][x] == 1)
                break;
            if (board[y][x] != 4)
            {
                int[] t = dq.pollLast();
                board[t[0]][t[1]] = 0;
            }
            board[y][x] = 1;
            dq.addFirst(new int[] {y, x});
            if (hm.containsKey(count))
                d = turn(d, hm.get(count));
        }
        System.out.print(count);
    }
}
