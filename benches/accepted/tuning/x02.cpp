#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable: 4996)
#include <cstdio>
#include <vector>
#include <queue>
#include <algorithm>
#include <memory.h>
using namespace std;

struct INFO { int y, x; INFO(int y = 0, int x = 0) : y(y), x(x) {} };
const int dy[] = { 0,1,0,-1 }, dx[] = { 1,0,-1,0 };
int N, K, L, MAP[102][102];
char cmd[10200];

void Input() {
	scanf("%d%d", &N, &K);
	memset(MAP, -1, sizeof(MAP));
	for (register int i = 1; i <= N; i++) fill(MAP[i] + 1, MAP[i] + N + 1, 0);
	for (int i = 0, a, b; i < K; i++) scanf("%d %d", &a, &b), MAP[a][b] = 1;
	scanf("%d", &L);
	for (int i = 0; i < L; i++) { int x; char s[3]; scanf("%d %s", &x, s); cmd[x] = s[0]; }
}

int Solve() {
	queue<INFO> Q;
	Q.push(INFO(1, 1));
	MAP[1][1] = -1;
	for (int t = 1, d = 0;; t++) {
		INFO h(Q.back().y + dy[d], Q.back().x + dx[d]);
		if (MAP[h.y][h.x] < 0) return t;
		if (MAP[h.y][h.x] == 0) { MAP[Q.front().y][Q.front().x] = 0; Q.pop(); }
		MAP[h.y][h.x] = -1;
		Q.push(h);
		if (cmd[t] == 'D') d = (d + 1) % 4; // 오른쪽
		else if (cmd[t] == 'L') d = (d + 3) % 4; // 왼쪽
	}
}

int main() {
#ifdef _DEBUG
	freopen("input.txt", "r", stdin);
#endif
	Input();
	printf("%d\n", Solve());
	return 0;
}
