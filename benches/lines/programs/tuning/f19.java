import java.io.*;
import java.util.*;

public class Main {
    static int N;
    static List<Integer> body = new ArrayList<>();
    static Set<Integer> apples = new HashSet<>();
    static int[] turns = new int[10201];

    static boolean isBody(Integer cell) {
        for (int i = 0; i < body.size(); i++) {
            if (body.get(i) == cell) {
                return true;
            }
        }
        return false;
    }

    static int solution() {
        int[][] deltas = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        int r = 0, c = 0, dir = 0, count = 0;
        body.add(0);
        while (true) {
            count++;
            r += deltas[dir][0];
            c += deltas[dir][1];
            if (r < 0 || r >= N || c < 0 || c >= N) return count;

            Integer cell = r * N + c;
            if (isBody(cell)) return count;
            body.add(cell);
            if (!apples.remove(cell)) body.remove(0);
            dir = Math.floorMod(dir + turns[count], 4);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        int K = Integer.parseInt(br.readLine());
        while (K-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int r = Integer.parseInt(st.nextToken()) - 1;
            int c = Integer.parseInt(st.nextToken()) - 1;
            apples.add(r * N + c);
        }
        int L = Integer.parseInt(br.readLine());
        while (L-- > 0) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            turns[x] = st.nextToken().equals("L") ? -1 : 1;
        }
        System.out.println(solution());
    }
}
