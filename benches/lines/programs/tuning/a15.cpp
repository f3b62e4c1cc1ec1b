#include <iostream>
#include <map>
#include <list>
#include <string>
using namespace std;

struct Pos {
	int y;
	int x;
};

int field[100][100];

char turnLeft(char d) {
	if (d == 'E') return 'N';
	if (d == 'N') return 'W';
	if (d == 'W') return 'S';
	return 'E';
}

char turnRight(char d) {
	if (d == 'N') d = 'E';
	if (d == 'W') d = 'N';
	if (d == 'S') d = 'W';
	if (d == 'E') d = 'S';
	return d;
}

int main() {
	int n, k, l;
	map<int, string> turn;
	list<Pos> snake;

	cin >> n >> k;
	while (k--) {
		int y, x;
		cin >> y >> x;
		field[y - 1][x - 1] = 7;
	}
	cin >> l;
	while (l--) {
		int t;
		string s;
		cin >> t >> s;
		turn[t] = s;
	}

	Pos head;
	head.y = 0;
	head.x = 0;
	snake.push_back(head);
	field[0][0] = 1;
	char d = 'E';
	int timer = 0;

	while (1) {
		timer++;
		if (d == 'E') head.x++;
		if (d == 'W') head.x--;
		if (d == 'S') head.y++;
		if (d == 'N') head.y--;

		if (head.x < 0 || head.y < 0 || head.x == n || head.y == n) break;
		if (field[head.y][head.x] == 1) break;

		if (field[head.y][head.x] != 7) {
			Pos last = snake.front();
			snake.pop_front();
			field[last.y][last.x] = 0;
		}
		field[head.y][head.x] = 1;
		snake.push_back(head);

		if (turn.count(timer) > 0) {
			if (turn[timer] == "L") d = turnLeft(d);
			else d = turnRight(d);
		}
	}
	cout << timer << "\n";
}
