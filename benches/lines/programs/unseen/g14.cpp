#include <cstdio>
#include <map>
#include <string>
#include <vector>
using namespace std;

const string ARROWS = ">v<^";

void follow(char arrow, int &y, int &x) {
    if (arrow == '>') x++;
    else if (arrow == '<') x--;
    else if (arrow == 'v') y++;
    else if (arrow == '^') y--;
}

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    vector<string> field(n + 2, string(n + 2, ' '));
    while (k--) {
        int y, x;
        scanf("%d %d", &y, &x);
        field[y][x] = '@';
    }
    map<int, int> bend;
    scanf("%d", &k);
    while (k--) {
        int t;
        char c;
        scanf("%d %c", &t, &c);
        bend[t] = (c == 'D') ? 1 : 3;
    }

    int hy = 1, hx = 1, ty = 1, tx = 1;
    int facing = 0, elapsed = 0;
    field[1][1] = '>';
    for (;;) {
        follow(ARROWS[facing], hy, hx);
        elapsed++;
        if (hy < 1 || hy > n || hx < 1 || hx > n) break;
        char found = field[hy][hx];
        if (ARROWS.find(found) != string::npos) break;

        field[hy][hx] = ARROWS[facing];
        if (found != '@') {
            char arrow = field[ty][tx];
            field[ty][tx] = ' ';
            follow(arrow, ty, tx);
        }
        if (bend.count(elapsed)) {
            facing = (facing + bend[elapsed]) % 4;
        }
    }
    printf("%d\n", elapsed);
}
