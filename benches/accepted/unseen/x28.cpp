#include<iostream>
using namespace std;
#define MAX 105

template <typename T>
class MyQueue {
	struct Node { T data; Node* next; Node(T d) : data(d), next(NULL) {} };
	Node* head; Node* tail;
public:
	MyQueue() : head(NULL), tail(NULL) {}
	~MyQueue() { while (!empty()) pop(); }
	bool empty() const { return head == NULL; }
	T& front() { return head->data; }
	void push(T v) { Node* n = new Node(v); if (empty()) head = n; else tail->next = n; tail = n; }
	T pop() { Node* n = head; T v = n->data; head = n->next; delete n; return v; }
};
struct Info { int a, b; };
int N, Answer, Map[MAX][MAX];
MyQueue<Info> Snake, Order;

void Input() {
	int K, L;
	cin >> N >> K;
	for (int i = 0; i < K; i++) { int x, y; cin >> x >> y; Map[x][y] = 1; }
	cin >> L;
	for (int i = 0; i < L; i++) { int t; char c; cin >> t >> c; Order.push(Info{ t, c }); }
}
int Turn(int d, int c) {
	if (c == 'L') return d == 0 ? 3 : d - 1;
	else if (c == 'D') return d == 3 ? 0 : d + 1;
}
void Solution() {
	int dx[4] = { 0, 1, 0, -1 }, dy[4] = { 1, 0, -1, 0 }, x = 1, y = 1, d = 0;
	Snake.push(Info{ 1, 1 }); Map[1][1] = 2;
	while (true) {
		Answer++; x += dx[d]; y += dy[d];
		if (x < 1 || y < 1 || x > N || y > N || Map[x][y] == 2) return;
		if (Map[x][y] == 0) { Info t = Snake.pop(); Map[t.a][t.b] = 0; }
		Map[x][y] = 2; Snake.push(Info{ x, y });
		if (Order.empty() == false && Order.front().a == Answer) d = Turn(d, Order.pop().b);
	}
}
int main(int argc, char** argv) {
	ios_base::sync_with_stdio(false); cin.tie(NULL); cout.tie(NULL);
	//freopen("Input.txt", "r", stdin);
	Input();
	Solution();
	//cout << "#" << test_case << " ";
	cout << Answer << endl;
	return 0;//정상종료시 반드시 0을 리턴해야합니다.
}
