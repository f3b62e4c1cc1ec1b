#include <iostream>
#include <deque>
#include <queue>
using namespace std;

int N, K, L;
bool apple[101][101];
bool visited[101][101];
int dx[] = { 0, 1, 0, -1 };
int dy[] = { 1, 0, -1, 0 };

int main() {
	ios::sync_with_stdio(false);
	cin.tie(NULL);

	cin >> N >> K;
	for (int i = 0; i < K; i++) {
		int a, b;
		cin >> a >> b;
		apple[a][b] = true;
	}
	queue<pair<int, char>> q;
	cin >> L;
	for (int i = 0; i < L; i++) {
		int x;
		char c;
		cin >> x >> c;
		q.push({ x, c });
	}

	deque<pair<int, int>> dq;
	dq.push_front({ 1, 1 });
	visited[1][1] = true;
	int dir = 0, ans = 0;

	while (true) {
		ans++;
		int nx = dq.front().first + dx[dir];
		int ny = dq.front().second + dy[dir];
		if (nx < 1 || ny < 1 || nx > N || ny > N || visited[nx][ny]) break;

		dq.push_front({ nx, ny });
		visited[nx][ny] = true;
		if (!apple[nx][ny]) {
			visited[dq.back().first][dq.back().second] = false;
			dq.pop_back();
		}

		if (!q.empty() && q.front().first == ans) {
			dir = q.front().second == 'D' ? (dir + 1) % 4 : (dir + 3) % 4;
			q.pop();
		}
	}
	cout << ans << '\n';
	return 0;
}
