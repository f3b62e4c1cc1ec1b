#include <algorithm>
#include <array>
#include <iostream>
#include <unordered_map>
#include <vector>
using namespace std;

class Dummy {
public:
    void read() {
        int m;
        cin >> n_ >> m;
        for (int i = 0; i < m; i++) {
            int x, y;
            cin >> x >> y;
            apples_.push_back({x, y});
        }
        cin >> m;
        for (int i = 0; i < m; i++) {
            int t;
            cin >> t;
            cin >> turns_[t];
        }
    }

    int play() {
        vector<XY> body{XY{1, 1}};
        int done = 0;
        while (true) {
            XY head = next(body.back());
            if (outside(head)) return done + 1;
            if (count(body.begin(), body.end(), head)) return done;
            body.push_back(head);
            auto it = find(apples_.begin(), apples_.end(), head);
            if (it == apples_.end()) body.erase(body.begin());
            else apples_.erase(it);
            done++;
            auto turn = turns_.find(done);
            if (turn != turns_.end()) angle_ = (angle_ + (turn->second == 'L' ? 90 : 270)) % 360;
        }
    }

private:
    using XY = array<int, 2>;

    XY next(XY p) const {
        if (angle_ == 0) p[0]++;
        if (angle_ == 90) p[1]--;
        if (angle_ == 180) p[0]--;
        if (angle_ == 270) p[1]++;
        return p;
    }

    bool outside(const XY& p) const {
        return p[0] < 1 || p[0] > n_ || p[1] < 1 || p[1] > n_;
    }

    int n_ = 0;
    int angle_ = 0;
    vector<XY> apples_;
    unordered_map<int, char> turns_;
};

int main() {
    Dummy game;
    game.read();
    cout << game.play() << "\n";
}
