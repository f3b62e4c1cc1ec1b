#include <iostream>
#include <list>
#include <vector>
using namespace std;

struct Point { int y, x; };
struct Apple { int y, x; bool eaten; };
struct Turn { int sec; char way; };

class Game
{
public:
	void Read()
	{
		int k, l;
		cin >> size >> k;
		apples.resize(k);
		for (auto& a : apples) cin >> a.y >> a.x;
		cin >> l;
		turns.resize(l);
		for (auto& t : turns) cin >> t.sec >> t.way;
	}

	int Run()
	{
		Point v = { 0, 1 };
		size_t idx = 0;
		body.push_back({ 1, 1 });
		for (int sec = 1; ; sec++)
		{
			Point p = { body.front().y + v.y, body.front().x + v.x };
			if (Blocked(p)) return sec;
			body.push_front(p);
			if (!Eat(p)) body.pop_back();
			if (idx < turns.size() && turns[idx].sec == sec)
			{
				v = turns[idx].way == 'D' ? Point{ v.x, -v.y } : Point{ -v.x, v.y };
				idx++;
			}
		}
	}

private:
	int size;
	list<Point> body;
	vector<Apple> apples;
	vector<Turn> turns;

	bool Blocked(Point p)
	{
		for (auto b : body)
			if (b.y == p.y && b.x == p.x) return true;
		return p.y <= 0 || p.x <= 0 || p.y > size || p.x > size;
	}

	bool Eat(Point p)
	{
		for (auto a : apples)
		{
			if (a.eaten || a.y != p.y || a.x != p.x) continue;
			a.eaten = true;
			return true;
		}
		return false;
	}
};

int main()
{
	Game game;
	game.Read();
	cout << game.Run() << endl;
	return 0;
}
