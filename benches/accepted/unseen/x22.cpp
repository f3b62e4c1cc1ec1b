// 3190.cpp : 이 파일에는 'main' 함수가 포함됩니다. 거기서 프로그램 실행이 시작되고 종료됩니다.
//#include "pch.h"
#define _CRT_SECURE_NO_WARNINGS
#include <cstdio>
#include <queue>
#include <memory.h>
using namespace std;

struct POS { int y, x; };
int N, K, L, MAP[101][101];
const int dy[] = { 0, 1, 0, -1 }, dx[] = { 1, 0, -1, 0 };
queue<pair<int, char> > cmd;

int main()
{
	scanf("%d %d", &N, &K);
	memset(MAP, 0, sizeof(MAP));
	for (register int i = 0; i < K; i++) { int y, x; scanf("%d %d", &y, &x); MAP[y][x] = 2; }
	scanf("%d", &L);
	while (L--) { int t; char c; scanf("%d %c", &t, &c); cmd.push(make_pair(t, c)); }
	queue<POS> q;
	q.push({ 1, 1 });
	MAP[1][1] = 1;
	int d = 0, ans = 0;
	while (++ans) {
		POS n = { q.back().y + dy[d], q.back().x + dx[d] };
		if (n.y < 1 || n.x < 1 || n.y > N || n.x > N || MAP[n.y][n.x] == 1) break;
		if (!MAP[n.y][n.x]) { MAP[q.front().y][q.front().x] = 0; q.pop(); }
		MAP[n.y][n.x] = 1;
		q.push(n);
		if (!cmd.empty() && cmd.front().first == ans) {
			d = (d + (cmd.front().second == 'L' ? 3 : 1)) % 4;
			cmd.pop();
		}
	}
	printf("%d\n", ans);
	//system("pause");
	return 0;
}
