#include <iostream>
#include <vector>
using namespace std;

struct part { int y; int x; };
int Map[101][101];
char Turn[10002];
int N, K, L, Time;
int ddy[] = { 0, 0, 1, 0, -1 };
int ddx[] = { 0, 1, 0, -1, 0 };
vector<part> S;

int Change(int d, char c) {
	if (c == 'D') return d == 4 ? 1 : d + 1;
	if (c == 'L') return d == 1 ? 4 : d - 1;
	return d;
}

void Move(int d) {
	part h = { S[0].y + ddy[d], S[0].x + ddx[d] };
	for (int i = 0; i < (int)S.size(); i++) {
		if (S[i].y == h.y && S[i].x == h.x) return;
	}
	Time++;
	if (h.y <= 0 || h.x <= 0 || h.y > N || h.x > N) return;

	S.insert(S.begin(), h);
	if (Map[h.y][h.x]) Map[h.y][h.x] = 0;
	else S.pop_back();

	Move(Change(d, Turn[Time]));
}

int main() {
	cin >> N;
	cin >> K;
	for (int i = 1; i <= K; i++) {
		int y, x;
		cin >> y >> x;
		Map[y][x] = 1;
	}
	cin >> L;
	for (int i = 1; i <= L; i++) {
		int X; char C;
		cin >> X >> C;
		Turn[X] = C;
	}
	S.push_back({ 1, 1 });
	Move(1);
	cout << Time;
	return 0;
}
