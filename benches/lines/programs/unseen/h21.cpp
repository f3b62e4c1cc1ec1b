#include <bitset>
#include <deque>
#include <iostream>
#include <string>
#include <unordered_map>
using namespace std;

bitset<10000> body, apples;

int main() {
    int N, K, L;
    cin >> N >> K;
    while (K--) {
        int r, c;
        cin >> r >> c;
        apples.set((r - 1) * N + (c - 1));
    }

    unordered_map<int, string> plan;
    cin >> L;
    while (L--) {
        int x;
        string c;
        cin >> x >> c;
        plan[x] = c;
    }

    const int delta[4] = {1, N, -1, -N};
    deque<int> cells(1, 0);
    body.set(0);

    int facing = 0;
    int timer = 0;
    while (++timer) {
        int cur = cells.back();
        int nxt = cur + delta[facing];
        if (nxt < 0 || nxt >= N * N) break;
        if (body[nxt]) break;

        cells.push_back(nxt);
        body.set(nxt);
        if (apples[nxt]) {
            apples.reset(nxt);
        } else {
            body.reset(cells.front());
            cells.pop_front();
        }

        auto it = plan.find(timer);
        if (it == plan.end()) continue;
        facing = (facing + (it->second == "D" ? 1 : 3)) % 4;
    }
    cout << timer << "\n";
    return 0;
}
