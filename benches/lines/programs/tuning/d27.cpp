#include <iostream>
#include <bitset>
#include <unordered_map>
#define MAX 102
#define FOR(i, n) for (int i = 0; i < (n); i++)
using namespace std;

int N, K, L;
bitset<MAX> fruit[MAX], used[MAX];
pair<int, int> nxt[MAX][MAX]; // 머리 쪽으로 이어진 칸
unordered_map<int, int> spin;
int di[] = { 1, 0, -1, 0 };
int dj[] = { 0, 1, 0, -1 };

void Input()
{
	cin >> N >> K;
	FOR(i, K)
	{
		int a, b;
		cin >> a >> b;
		fruit[a][b] = 1;
	}
	cin >> L;
	FOR(i, L)
	{
		int a; char b;
		cin >> a >> b;
		spin[a] = (b == 'L') ? 1 : 3;
	}
}

int Solve()
{
	pair<int, int> H = { 1, 1 }, T = { 1, 1 };
	int Time = 0, D = 1;
	used[1][1] = 1;

	while (true)
	{
		int ni = H.first + di[D];
		int nj = H.second + dj[D];

		if (ni < 1 || nj < 1 || ni > N || nj > N) return Time + 1;
		if (used[ni][nj]) return Time;

		nxt[H.first][H.second] = { ni, nj };
		H = { ni, nj };
		used[ni][nj] = 1;
		if (fruit[ni][nj]) fruit[ni][nj] = 0;
		else
		{
			used[T.first][T.second] = 0;
			T = nxt[T.first][T.second];
		}

		Time++;
		if (spin.find(Time) != spin.end()) D = (D + spin[Time]) % 4;
	}
}

int main()
{
	Input();
	cout << Solve();
	return 0;
}
