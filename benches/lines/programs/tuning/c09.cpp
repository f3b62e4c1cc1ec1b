#include <cstdio>
#include <deque>
#include <algorithm>
using namespace std;
int N, K, L, T, d;
bool A[16384];
int mv[4] = {1, 128, -1, -128};
deque<int> s{129};
bool out(int p) { return p / 128 < 1 || p / 128 > N || p % 128 < 1 || p % 128 > N; }
int main() {
	scanf("%d %d", &N, &K);
	for (int r, c; K--;) scanf("%d %d", &r, &c), A[r * 128 + c] = 1;
	scanf("%d", &L);
	while (L--) {
		int x; char c;
		scanf("%d %c", &x, &c);
		while (T < x) {
			int p = s.back() + mv[d];
			T++;
			if (out(p) || count(s.begin(), s.end(), p)) return !printf("%d\n", T);
			s.push_back(p);
			if (A[p]) A[p] = 0;
			else s.pop_front();
		}
		d = (d + (c == 'L' ? 3 : 1)) % 4;
	}
	// 남은 직진
	int p = s.back();
	while (!out(p)) {
		p += mv[d];
		T++;
	}
	printf("%d\n", T);
}
