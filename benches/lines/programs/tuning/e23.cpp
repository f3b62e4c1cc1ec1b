#include <iostream>
#include <set>
#include <deque>
#include <vector>
using namespace std;
typedef pair<int, int> pii;

const pii dirs[4] = { {0, 1}, {-1, 0}, {0, -1}, {1, 0} }; // 반시계
int n;
set<pii> apples, occupied;
deque<pii> bam;
vector<pair<int, char>> ops;

void input()
{
	int k, l;
	cin >> n >> k;
	for (int i = 0; i < k; ++i)
	{
		pii p;
		cin >> p.first >> p.second;
		apples.insert(p);
	}
	cin >> l;
	ops.resize(l);
	for (int i = 0; i < l; ++i)
		cin >> ops[i].first >> ops[i].second;
}

int solve()
{
	size_t cur = 0;
	int d = 0;
	bam.push_back({ 1, 1 });
	occupied.insert({ 1, 1 });
	for (int sec = 1; ; ++sec)
	{
		pii nxt = { bam.back().first + dirs[d].first, bam.back().second + dirs[d].second };
		if (min(nxt.first, nxt.second) < 1 || max(nxt.first, nxt.second) > n)
			return sec;
		if (!occupied.insert(nxt).second)
			return sec;
		bam.push_back(nxt);
		if (apples.erase(nxt) == 0)
		{
			bam.pop_front();
			occupied.erase(bam.front());
		}
		if (cur < ops.size() && ops[cur].first == sec)
			d = (d + (ops[cur++].second == 'L' ? 1 : 3)) % 4;
	}
}

int main()
{
	input();
	cout << solve() << "\n";
	return 0;
}
