#include <iostream>
#include <vector>
using namespace std;

int N, K, L;
bool apple[102][102];
vector<int> sr, sc;
int r = 1, c = 1;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

bool wall() {
    if (r < 1 || c < 1 || r > N || c > N) return true;
    return false;
}

bool step(int d) {
    r += dr[d];
    c += dc[d];
    if (wall()) return false;
    for (int i = 0; i < (int)sr.size(); i++) {
        if (sr[i] == r && sc[i] == c) return false;
    }
    sr.push_back(r);
    sc.push_back(c);
    if (apple[r][c]) {
        apple[r][c] = false;
    } else {
        sr.erase(sr.begin());
        sc.erase(sc.begin());
    }
    return true;
}

int main() {
    cin >> N >> K;
    for (int i = 0; i < K; i++) {
        int a, b;
        cin >> a >> b;
        apple[a][b] = true;
    }
    sr.push_back(1);
    sc.push_back(1);

    int now = 0;
    int d = 0;
    cin >> L;
    for (int i = 0; i < L; i++) {
        int X;
        char C;
        cin >> X >> C;
        while (now < X) {
            now++;
            if (step(d) == false) {
                cout << now;
                return 0;
            }
        }
        if (C == 'L') d += 3;
        else d += 1;
        d %= 4;
    }

    // 방향 전환이 끝난 뒤
    while (true) {
        now++;
        r += dr[d];
        c += dc[d];
        if (wall()) break;
    }
    cout << now;
    return 0;
}
