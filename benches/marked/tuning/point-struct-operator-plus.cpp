// Point struct with overloaded operators, vector body, map of turns
#include <bits/stdc++.h>
using namespace std;

struct Point {
    int r, c;
    Point operator+(const Point& o) const {
        return {r + o.r, c + o.c};
    }
    bool operator==(const Point& o) const {
        return r == o.r && c == o.c;
    }
};

const Point DIR[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
int n;

bool OOB(Point p) {
    return p.r < 1 || p.r > n || p.c < 1 || p.c > n;
}

int main() {
    int k, l;
    cin >> n >> k;
    vector<Point> apples(k);
    for (auto& a : apples)
        cin >> a.r >> a.c;
    cin >> l;
    map<int, char> mp;
    while (l--) {
        int x;
        cin >> x;
        cin >> mp[x];
    }
    vector<Point> v = {{1, 1}};
    int dir = 1;
    int ans = 0;
    while (1) {
        Point nxt = v.back() + DIR[dir];
        //@ fprintf(stderr, "HEAD %d %d\n", nxt.r, nxt.c);
        ++ans;
        if (OOB(nxt) || find(v.begin(), v.end(), nxt) != v.end())
            break;
        v.push_back(nxt);
        auto it = find(apples.begin(), apples.end(), nxt);
        if (it != apples.end())
            apples.erase(it);
        else
            v.erase(v.begin());
        if (mp.count(ans))
            dir = (dir + (mp[ans] == 'D' ? 1 : 3)) % 4;
    }
    cout << ans;
}
