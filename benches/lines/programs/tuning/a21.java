import java.util.*;

public class Main
{
    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        int size = scan.nextInt();
        char[][] board = new char[size][size];
        for (int i = 0; i < size; i++)
        {
            for (int j = 0; j < size; j++)
            {
                board[i][j] = '.';
            }
        }

        int appleCount = scan.nextInt();
        for (int i = 0; i < appleCount; i++)
        {
            int r = scan.nextInt() - 1;
            int c = scan.nextInt() - 1;
            board[r][c] = '@';
        }

        int turnCount = scan.nextInt();
        Queue<Integer> times = new LinkedList<Integer>();
        Queue<String> turns = new LinkedList<String>();
        for (int i = 0; i < turnCount; i++)
        {
            times.add(scan.nextInt());
            turns.add(scan.next());
        }

        Queue<Integer> body = new LinkedList<Integer>();
        body.add(0);
        board[0][0] = '#';
        int r = 0, c = 0;
        int dir = 0; // 0 오른쪽 1 아래 2 왼쪽 3 위
        int result = 0;

        while (true)
        {
            result++;
            if (dir == 0)
                c++;
            else if (dir == 1)
                r++;
            else if (dir == 2)
                c--;
            else
                r--;

            if (board[r][c] == '#')
                break;
            if (r < 0 || c < 0 || r >= size || c >= size)
                break;

            if (board[r][c] == '.')
            {
                int tail = body.poll();
                board[tail / size][tail % size] = '.';
            }
            board[r][c] = '#';
            body.add(r * size + c);

            if (!times.isEmpty() && times.peek() == result)
            {
                times.poll();
                String s = turns.poll();
                if (s.equals("D"))
                    dir++;
                else
                    dir += 3;
                dir %= 4;
            }
        }
        System.out.println(result);
    }
}
