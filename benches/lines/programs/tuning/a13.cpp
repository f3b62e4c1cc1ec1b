#include <iostream>
#include <deque>
#include <queue>
using namespace std;

int arr[101][101];
int dx[4] = { 0, 1, 0, -1 };
int dy[4] = { 1, 0, -1, 0 };

int main()
{
	int n, k, l;
	cin >> n;
	cin >> k;
	for (int i = 0; i < k; i++)
	{
		int a, b;
		cin >> a >> b;
		arr[a][b] = 1; // 사과
	}

	queue<pair<int, char>> q;
	cin >> l;
	for (int i = 0; i < l; i++)
	{
		int x;
		char c;
		cin >> x >> c;
		q.push(make_pair(x, c));
	}

	deque<pair<int, int>> dq;
	dq.push_front(make_pair(1, 1));
	int dir = 0;
	int cnt = 0;

	while (true)
	{
		cnt++;
		int nx = dq.front().first + dx[dir];
		int ny = dq.front().second + dy[dir];

		if (nx < 1 || nx > n || ny < 1 || ny > n)
		{
			break;
		}
		else if (arr[nx][ny] == 2)
		{
			break;
		}
		else if (arr[nx][ny] == 1)
		{
			arr[nx][ny] = 2;
			dq.push_front(make_pair(nx, ny));
		}
		else
		{
			arr[nx][ny] = 2;
			dq.push_front(make_pair(nx, ny));
			arr[dq.back().first][dq.back().second] = 0;
			dq.pop_back();
		}

		if (!q.empty() && q.front().first == cnt)
		{
			if (q.front().second == 'D')
				dir = (dir + 1) % 4;
			else
				dir = (dir + 3) % 4;
			q.pop();
		}
	}

	cout << cnt << endl;
	return 0;
}
