#include <iostream>
#include <vector>
#include <set>
using namespace std;

class Snake
{
public:
    vector<pair<int, int>> body;
    set<pair<int, int>> used;
    int dir;

    Snake()
    {
        body.push_back({1, 1});
        used.insert({1, 1});
        dir = 0;
    }
    pair<int, int> nextPos()
    {
        pair<int, int> p = body[0];
        if (dir == 0) p.second += 1;
        else if (dir == 90) p.first += 1;
        else if (dir == 180) p.second -= 1;
        else p.first -= 1;
        return p;
    }
    void grow(pair<int, int> p)
    {
        body.insert(body.begin(), p);
        used.insert(p);
    }
    void cut()
    {
        body.pop_back();
    }
};

int main()
{
    int N, K, L;
    set<pair<int, int>> apples;
    cin >> N >> K;
    for (int i = 0; i < K; i++)
    {
        int a, b;
        cin >> a >> b;
        apples.insert({a, b});
    }
    cin >> L;
    vector<int> X(L + 1);
    vector<char> C(L + 1);
    for (int i = 1; i <= L; i++)
        cin >> X[i] >> C[i];

    Snake s;
    int total = 0;
    while (true)
    {
        total++;
        pair<int, int> p = s.nextPos();
        if (p.first < 1 || p.first > N || p.second < 1 || p.second > N)
            break;
        if (s.used.find(p) != s.used.end())
            break;
        s.grow(p);
        if (apples.find(p) != apples.end())
            apples.erase(p);
        else
            s.cut();

        for (int i = 1; i < L; i++)
        {
            if (X[i] != total)
                continue;
            if (C[i] == 'D')
                s.dir = (s.dir + 90) % 360;
            else
                s.dir = (s.dir + 270) % 360;
        }
    }
    cout << total << endl;
    return 0;
}
