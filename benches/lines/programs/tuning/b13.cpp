#include <iostream>
#include <list>
#include <map>
#include <set>
using namespace std;

enum Dir { UP, DOWN, LEFT, RIGHT };
typedef pair<int, int> pii;

Dir changeDir(Dir cur, char c) {
	switch (cur) {
	case RIGHT:
		return c == 'L' ? UP : DOWN;
	case LEFT:
		return c == 'L' ? DOWN : UP;
	case DOWN:
		return c == 'L' ? RIGHT : LEFT;
	case UP:
		return c == 'L' ? RIGHT : LEFT;
	}
	return cur;
}

pii nextPos(pii p, Dir d) {
	if (d == UP) p.first--;
	else if (d == DOWN) p.first++;
	else if (d == LEFT) p.second--;
	else p.second++;
	return p;
}

int main() {
	int N, K, L;
	set<pii> apples, bodySet;
	map<int, char> turns;

	cin >> N >> K;
	for (int i = 0; i < K; i++) {
		pii p;
		cin >> p.first >> p.second;
		apples.insert(p);
	}
	cin >> L;
	for (int i = 0; i < L; i++) {
		int x;
		cin >> x;
		cin >> turns[x];
	}

	list<pii> body = { {1, 1} };
	bodySet.insert({ 1, 1 });
	Dir d = RIGHT;
	int sec = 0;

	while (true) {
		sec++;
		pii head = nextPos(body.front(), d);
		if (head.first < 1 || head.first > N) break;
		if (head.second < 1 || head.second > N) break;
		if (bodySet.count(head)) break;

		body.push_front(head);
		bodySet.insert(head);
		// 사과를 못 먹었으면 꼬리 제거
		if (apples.erase(head) == 0) {
			bodySet.erase(body.back());
			body.pop_back();
		}
		if (turns.count(sec)) d = changeDir(d, turns[sec]);
	}
	cout << sec;
}
