import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int N = s.nextInt();
        int K = s.nextInt();
        int arr[][] = new int[N + 2][N + 2];
        for (int i = 0; i < K; i++) {
            arr[s.nextInt()][s.nextInt()] = 4;
        }

        int di[] = {0, 1, 0, -1};
        int dj[] = {1, 0, -1, 0};
        Queue<Integer> qi = new LinkedList<Integer>();
        Queue<Integer> qj = new LinkedList<Integer>();
        int ci = 1, cj = 1, way = 0, result = 0;
        qi.add(1);
        qj.add(1);
        arr[1][1] = 1;

        int L = s.nextInt();
        for (int i = 0; i < L; i++) {
            int X = s.nextInt();
            char C = s.next().charAt(0);
            while (result < X) {
                result++;
                ci = ci + di[way];
                cj = cj + dj[way];
                if (ci == 0 || cj == 0 || ci == N + 1 || cj == N + 1 || arr[ci][cj] == 1) {
                    System.out.println(result);
                    return;
                }
                if (arr[ci][cj] != 4) {
                    arr[qi.poll()][qj.poll()] = 0;
                }
                arr[ci][cj] = 1;
                qi.add(ci);
                qj.add(cj);
            }
            if (C == 'D') way++;
            else way--;
            if (way == 4) way = 0;
            if (way == -1) way = 3;
        }

        // 남은 직진
        while (true) {
            result++;
            ci = ci + di[way];
            cj = cj + dj[way];
            if (ci == 0 || cj == 0 || ci == N + 1 || cj == N + 1 || arr[ci][cj] == 1) {
                break;
            }
            arr[qi.poll()][qj.poll()] = 0;
            arr[ci][cj] = 1;
            qi.add(ci);
            qj.add(cj);
        }
        System.out.println(result);
    }
}
