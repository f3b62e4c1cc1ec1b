import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

public class Main
{
    static int n;
    static int[][] life; // 각 칸에 몸이 남아 있는 시간
    static Set<String> apples = new HashSet<>();
    static Map<Integer, Character> orders = new TreeMap<>();

    static void decrease()
    {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                if (life[i][j] > 0) life[i][j]--;
    }

    static int solve()
    {
        int[] dr = { 0, 1, 0, -1 };
        int[] dc = { 1, 0, -1, 0 };
        int r = 1, c = 1, d = 0, length = 1;
        life[r][c] = length;

        for (int sec = 1; ; sec++)
        {
            r += dr[d];
            c += dc[d];
            if (r < 1 || c < 1 || r > n || c > n) return sec;

            if (apples.remove(r + " " + c)) length++;
            else decrease();

            if (life[r][c] > 0) return sec;
            life[r][c] = length;

            switch (orders.getOrDefault(sec, '-'))
            {
                case 'L':
                    d = (d + 3) % 4;
                    break;
                case 'R':
                    d = (d + 1) % 4;
                    break;
            }
        }
    }

    public static void main(String[] args) throws Exception
    {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine());
        life = new int[n + 1][n + 1];

        int k = Integer.parseInt(in.readLine());
        for (int i = 0; i < k; i++)
            apples.add(in.readLine().trim());

        int l = Integer.parseInt(in.readLine());
        for (int i = 0; i < l; i++)
        {
            String[] token = in.readLine().split(" ");
            orders.put(Integer.parseInt(token[0]), token[1].charAt(0));
        }
        System.out.println(solve());
    }
}
