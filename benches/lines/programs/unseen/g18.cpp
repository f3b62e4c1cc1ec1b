#include <bitset>
#include <iostream>
#include <queue>
using namespace std;

bitset<10000> food, used;
int rot[30000];

int main()
{
    int n, q;
    cin >> n >> q;
    while (q--) {
        int r, c;
        cin >> r >> c;
        food.set(--r * n + --c);
    }
    cin >> q;
    while (q--) {
        int t;
        string s;
        cin >> t >> s;
        rot[t] = s == "L" ? -1 : 1;
    }

    const int delta[4] = {1, n, -1, -n};
    queue<int> trail;
    trail.push(0);
    used.set(0);

    int way = 0, tick = 1;
    for (;; tick++) {
        int from = trail.back();
        int to = from + delta[way];
        if (to < 0 || to >= n * n)
            break;
        if (used[to])
            break;
        used.set(to);
        trail.push(to);
        if (food[to]) {
            food.reset(to);
        } else {
            used.reset(trail.front());
            trail.pop();
        }
        way = (way + rot[tick] + 4) % 4;
    }
    cout << tick;
    return 0;
}
