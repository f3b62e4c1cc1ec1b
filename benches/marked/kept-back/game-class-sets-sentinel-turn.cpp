// a class with member coordinates, sets of pairs and a sentinel last turn
#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> pii;

class Dummy {
public:
    int size = 0;
    int x = 1, y = 1;
    char heading = 'R';
    set<pii> apple, used;
    list<pii> order;

    bool forward() {
        used.insert({x, y});
        order.push_back({x, y});
        if (heading == 'R') x++;
        else if (heading == 'L') x--;
        else if (heading == 'U') y--;
        else y++;
        //@ fprintf(stderr, "HEAD %d %d\n", y, x);
        if (x < 1 || x > size || y < 1 || y > size) return false;
        if (used.count({x, y})) return false;
        if (apple.erase({x, y}) == 0) {
            used.erase(order.front());
            order.pop_front();
        }
        return true;
    }

    void turn(char c) {
        string s = c == 'D' ? "RDLUR" : "RULDR";
        heading = s[s.find(heading) + 1];
    }
};

int main() {
    Dummy game;
    int k, l;
    cin >> game.size >> k;
    for (int i = 0; i < k; i++) {
        int r, c;
        cin >> r >> c;
        game.apple.insert({c, r});
    }
    cin >> l;
    vector<pair<int, char>> cmd(l);
    for (int i = 0; i < l; i++)
        cin >> cmd[i].first >> cmd[i].second;
    cmd.push_back({987654321, 'D'});
    int timer = 0;
    for (auto& e : cmd) {
        while (timer < e.first) {
            timer++;
            if (!game.forward()) {
                cout << timer << endl;
                return 0;
            }
        }
        game.turn(e.second);
    }
}
