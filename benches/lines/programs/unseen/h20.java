import java.awt.Point;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int k = sc.nextInt();

		HashSet<Point> apples = new HashSet<>();
		for (int i = 0; i < k; i++) {
			int a = sc.nextInt();
			int b = sc.nextInt();
			apples.add(new Point(a, b));
		}

		int l = sc.nextInt();
		HashMap<Integer, String> hash = new HashMap<>();
		for (int i = 0; i < l; i++) {
			hash.put(sc.nextInt(), sc.next());
		}

		// 우, 하, 좌, 상
		Point[] move = { new Point(1, 0), new Point(0, 1), new Point(-1, 0), new Point(0, -1) };
		LinkedList<Point> snake = new LinkedList<>();
		snake.add(new Point(1, 1));
		int dir = 0;
		int time = 0;

		while (true) {
			time++;
			Point head = new Point(snake.getLast());
			head.translate(move[dir].x, move[dir].y);

			if (head.x < 1 || head.y < 1 || head.x > n || head.y > n)
				break;
			if (snake.contains(head))
				break;

			snake.addLast(head);
			if (!apples.remove(head))
				snake.removeFirst();

			if (hash.containsKey(time)) {
				if (hash.get(time).equals("D"))
					dir = (dir + 1) % 4;
				else
					dir = (dir - 1) % 4;
			}
		}
		System.out.println(time);
		sc.close();
	}
}
