import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), k = s.nextInt();
        boolean[][] a = new boolean[n + 2][n + 2];
        for (int i = 0; i < k; i++) a[s.nextInt()][s.nextInt()] = true;
        int[] rot = new int[10200];
        int l = s.nextInt();
        for (int i = 0; i < l; i++) rot[s.nextInt()] = s.next().equals("L") ? 3 : 1;
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        // t초의 머리 위치
        int[] R = new int[10200], C = new int[10200];
        R[0] = C[0] = 1;
        int t = 0, d = 0, back = 0;
        game:
        while (true) {
            t++;
            d = (d + rot[t]) % 4;
            int r = R[t] = R[t - 1] + dr[d];
            int c = C[t] = C[t - 1] + dc[d];
            if (r < 1 || r > n || c < 1 || c >= n) break;
            for (int i = back; i < t; i++)
                if (R[i] == r && C[i] == c) break game;
            if (a[r][c]) a[r][c] = false;
            else back++;
        }
        System.out.print(t);
    }
}
