import java.io.*;
import java.util.*;

public class Main
{
    static StreamTokenizer st = new StreamTokenizer(new BufferedInputStream(System.in));
    static int n, y, x, vy, vx = 1, ans;
    static boolean dead;
    static boolean[] apple = new boolean[10000];
    static LinkedHashSet<Integer> snake = new LinkedHashSet<>();

    static int ni() throws IOException
    {
        st.nextToken();
        return (int) st.nval;
    }

    static boolean move()
    {
        int ny = y + vy, nx = x + vx;
        if (ny < 0 || nx < 0 || ny >= n || nx >= n) return false;
        int id = ny * 100 + nx;
        if (!snake.add(id)) return false;
        if (apple[id]) apple[id] = false;
        else snake.remove(snake.iterator().next());
        y = ny;
        x = nx;
        return true;
    }

    public static void main(String[] args) throws IOException
    {
        n = ni();
        for (int k = ni(); k > 0; k--) apple[(ni() - 1) * 100 + ni() - 1] = true;
        snake.add(0);

        for (int l = ni(); l > 0 && !dead; l--)
        {
            int until = ni();
            st.nextToken();
            while (ans < until && !dead)
            {
                ans++;
                dead = !move();
            }
            int sign = st.sval.equals("D") ? 1 : -1;
            int tmp = vy;
            vy = vx * sign;
            vx = -tmp * sign;
        }
        while (!dead)
        {
            ans++;
            move();
        }
        System.out.println(ans);
    }
}
