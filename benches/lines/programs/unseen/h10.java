import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.LinkedList;

public class Main {
    static int size, headY = 1, headX = 1, angle = 0;
    static char[][] board;
    static LinkedList<Integer> listY = new LinkedList<>();
    static LinkedList<Integer> listX = new LinkedList<>();

    public static boolean move() {
        switch (angle) {
            case 0:
                headX++;
                break;
            case 90:
                headY++;
                break;
            case 180:
                headX--;
            case 270:
                headY--;
                break;
        }
        if (headY < 1 || headY > size) return false;
        if (headX < 1 || headX > size) return false;
        if (board[headY][headX] == 'S') return false;

        if (board[headY][headX] == 'A') {
            board[headY][headX] = 'S';
            listY.add(headY);
            listX.add(headX);
        } else {
            board[headY][headX] = 'S';
            listY.add(headY);
            listX.add(headX);
            board[listY.poll()][listX.poll()] = ' ';
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        size = Integer.parseInt(bf.readLine());
        board = new char[size + 1][size + 1];
        int num = Integer.parseInt(bf.readLine());
        for (int i = 0; i < num; i++) {
            String[] s = bf.readLine().split(" ");
            board[Integer.parseInt(s[0])][Integer.parseInt(s[1])] = 'A';
        }
        num = Integer.parseInt(bf.readLine());
        String[][] order = new String[num][];
        for (int i = 0; i < num; i++) {
            order[i] = bf.readLine().split(" ");
        }

        board[1][1] = 'S';
        listY.add(1);
        listX.add(1);
        int cnt = 0;
        int index = 0;
        while (move()) {
            cnt++;
            if (index < num && Integer.parseInt(order[index][0]) == cnt) {
                if (order[index][1].equals("D")) {
                    angle = (angle + 90) % 360;
                } else {
                    angle = (angle + 270) % 360;
                }
                index++;
            }
        }
        System.out.println(cnt + 1);
    }
}
