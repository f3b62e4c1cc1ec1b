import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        HashSet<Integer> apples = new HashSet<>();
        for (int left = in.nextInt(); left > 0; left--) apples.add(in.nextInt() * 128 + in.nextInt());
        int[] quarters = new int[10001];
        for (int left = in.nextInt(); left > 0; left--) {
            quarters[in.nextInt()] += in.next().equals("D") ? 1 : 3;
        }

        int[] steps = {1, 128, -1, -128};
        int head = 129, heading = 0, second = 0;
        ArrayDeque<Integer> body = new ArrayDeque<>();
        while (head / 128 >= 1 && head / 128 <= n && head % 128 >= 1 && head % 128 <= n
                && !body.contains(head)) {
            if (!apples.remove(head)) body.pollFirst();
            body.addLast(head);
            heading = (heading + quarters[second++]) % 4;
            head += steps[heading];
        }
        System.out.println(second);
    }
}
