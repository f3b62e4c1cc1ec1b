#include <iostream>
#include <queue>

using namespace std;

int N, K, L;
bool isApple[102][102];
bool visited[102][102];
int dr[4] = { 0, 0, 1, -1 }; // 동 서 남 북
int dc[4] = { 1, -1, 0, 0 };
int turnL[4] = { 3, 2, 0, 1 };
int turnD[4] = { 2, 3, 1, 0 };
queue<pair<int, char>> info;

bool inRange(int r, int c) {
	return r > 0 && r <= N && c >= 0 && c <= N;
}

int simulate() {
	queue<pair<int, int>> snake;
	int r = 1, c = 1;
	int dir = 0, ans = 0;
	snake.push(make_pair(r, c));

	while (true) {
		ans++;
		r += dr[dir];
		c += dc[dir];
		if (!inRange(r, c) || visited[r][c]) break;

		visited[r][c] = true;
		snake.push(make_pair(r, c));
		if (isApple[r][c]) {
			isApple[r][c] = false;
		}
		else {
			visited[snake.front().first][snake.front().second] = false;
			snake.pop();
		}

		if (!info.empty() && info.front().first == ans) {
			dir = info.front().second == 'L' ? turnL[dir] : turnD[dir];
			info.pop();
		}
	}
	return ans;
}

int main() {
	cin >> N >> K;
	for (int i = 0; i < K; i++) {
		int r, c;
		cin >> r >> c;
		isApple[r][c] = true;
	}
	cin >> L;
	for (int i = 0; i < L; i++) {
		int x;
		char c;
		cin >> x >> c;
		info.push(make_pair(x, c));
	}
	cout << simulate() << "\n";
}
