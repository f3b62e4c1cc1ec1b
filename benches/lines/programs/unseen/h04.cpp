#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int N, K, L;
int board[102][102];
int dx[4] = { 0, 1, 0, -1 };
int dy[4] = { 1, 0, -1, 0 };
queue<pair<int, int>> snake;
int dir, ans;

bool go() {
	int nx = snake.back().first + dx[dir];
	int ny = snake.back().second + dy[dir];
	ans++;
	if (nx <= 0 || ny <= 0 || nx > N || ny > N) return false;
	if (board[nx][ny] == -1) return false;

	if (board[nx][ny] == 0) {
		board[snake.front().first][snake.front().second] = 0;
		snake.pop();
	}
	board[nx][ny] = -1;
	snake.push(make_pair(nx, ny));
	return true;
}

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	cin >> N >> K;
	for (int i = 0; i < K; i++) {
		int a, b;
		cin >> a >> b;
		board[a][b] = 1;
	}
	snake.push(make_pair(1, 1));
	board[1][1] = -1;

	bool finish = false;
	cin >> L;
	for (int i = 0; i < L; i++) {
		int X;
		char C;
		cin >> X >> C;
		while (ans < X) {
			if (!go()) {
				finish = true;
				break;
			}
		}
		if (C == 'L') dir = (dir + 3) % 4;
		else dir = (dir + 1) % 4;
	}

	if (!finish) {
		while (go());
	}
	cout << ans << '\n';
	return 0;
}
