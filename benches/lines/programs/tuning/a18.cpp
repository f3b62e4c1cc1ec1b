#include <cstdio>
#include <vector>
using namespace std;

struct Turn {
	int sec;
	char c;
};

int board[102][102];
int histR[10500], histC[10500];

int main() {
	int n, k, l;
	scanf("%d", &n);
	scanf("%d", &k);
	for (int i = 0; i < k; i++) {
		int r, c;
		scanf("%d %d", &r, &c);
		board[r][c] = 1;
	}
	scanf("%d", &l);
	vector<Turn> v;
	for (int i = 0; i < l; i++) {
		Turn t;
		scanf("%d %c", &t.sec, &t.c);
		v.push_back(t);
	}

	int dr[4] = { 0,1,0,-1 };
	int dc[4] = { 1,0,-1,0 };
	int d = 0, cur = 0, tail = 0, idx = 0;
	bool finish = false;
	histR[0] = 1;
	histC[0] = 1;
	board[1][1] = -1;

	while (!finish) {
		int goal = 20000;
		if (idx < l) goal = v[idx].sec;

		while (cur < goal) {
			int r = histR[cur] + dr[d];
			int c = histC[cur] + dc[d];
			if (r < 1 || r > n || c < 1 || c > n) {
				finish = true;
				break;
			}
			if (board[r][c] == -1) {
				break;
			}
			if (board[r][c] == 0) {
				board[histR[tail]][histC[tail]] = 0;
				tail++;
			}
			board[r][c] = -1;
			cur++;
			histR[cur] = r;
			histC[cur] = c;
		}

		if (cur == goal) {
			if (v[idx].c == 'L') d = (d + 3) % 4;
			else d = (d + 1) % 4;
			idx++;
		}
	}
	printf("%d\n", cur + 1);
	return 0;
}
