// list of int arrays, a loop per turn with a labelled break, x is the column
import java.util.*;

public class Main {
    static int[][] deltas = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int size = in.nextInt();
        int[][] board = new int[size + 2][size + 2];
        int appleCnt = in.nextInt();
        while (appleCnt-- > 0) {
            int y = in.nextInt();
            int x = in.nextInt();
            board[y][x] = 7;
        }
        int turnCnt = in.nextInt();
        int[] until = new int[turnCnt + 1];
        int[] add = new int[turnCnt + 1];
        for (int i = 0; i < turnCnt; i++) {
            until[i] = in.nextInt();
            add[i] = in.next().equals("L") ? -1 : 1;
        }
        until[turnCnt] = Integer.MAX_VALUE;
        List<int[]> list = new ArrayList<>();
        list.add(new int[] {1, 1});
        int answer = 0;
        int way = 0;
        outer:
        for (int i = 0; i <= turnCnt; i++) {
            while (answer < until[i]) {
                answer++;
                int[] cur = list.get(0).clone();
                cur[0] += deltas[way][0];
                cur[1] += deltas[way][1];
                //@ System.err.println("HEAD " + cur[1] + " " + cur[0]);
                if (cur[0] == 0 || cur[1] == 0 || cur[0] > size || cur[1] > size) {
                    break outer;
                }
                for (int[] part : list) {
                    if (Arrays.equals(part, cur)) {
                        break outer;
                    }
                }
                list.add(0, cur);
                if (board[cur[1]][cur[0]] == 7) {
                    board[cur[1]][cur[0]] = 0;
                } else {
                    list.remove(list.size() - 1);
                }
            }
            way = Math.floorMod(way + add[i], 4);
        }
        System.out.println(answer);
    }
}
