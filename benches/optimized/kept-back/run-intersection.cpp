// No board: each straight run is intersected with the apples and with the earlier runs.
#include <cstdio>
#include <cstdint>

const int MAX_RUNS = 128;
const int MAX_APPLES = 100;
const int16_t NEVER = 20000;
const int8_t DR[4] = {0, 1, 0, -1};
const int8_t DC[4] = {1, 0, -1, 0};

struct Run {
    int8_t r0, c0, r1, c1;
    int16_t start;
};

Run runs[MAX_RUNS];
int8_t appleRow[MAX_APPLES];
int8_t appleCol[MAX_APPLES];
int16_t eatenAt[MAX_APPLES];

inline int16_t lesser(int16_t a, int16_t b) {
    return a < b ? a : b;
}

inline int16_t greater(int16_t a, int16_t b) {
    return a > b ? a : b;
}

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%hhd %hhd", &appleRow[i], &appleCol[i]);
        eatenAt[i] = NEVER;
    }
    scanf("%d", &l);
    int8_t r = 1;
    int8_t c = 1;
    uint8_t dir = 0;
    int16_t now = 0;
    for (int count = 0;; count++) {
        int16_t until = NEVER;
        char side = 'D';
        if (count < l) {
            scanf("%hd %c", &until, &side);
        }
        int8_t dr = DR[dir];
        int8_t dc = DC[dir];
        int16_t along = dr != 0 ? r : c;
        int16_t room = dir < 2 ? n - along : along - 1;
        int16_t steps = lesser(until - now, room);
        int16_t crash = until - now > room ? now + room + 1 : NEVER;
        for (int i = 0; i < k; i++) {
            int16_t d = (appleRow[i] - r) * dr + (appleCol[i] - c) * dc;
            bool inLine = dr != 0 ? appleCol[i] == c : appleRow[i] == r;
            if (inLine && d >= 1 && d <= steps) {
                eatenAt[i] = lesser(eatenAt[i], now + d);
            }
        }
        for (int j = 0; j < count; j++) {
            const Run &old = runs[j];
            int16_t a = (old.r0 - r) * dr + (old.c0 - c) * dc;
            int16_t b = (old.r1 - r) * dr + (old.c1 - c) * dc;
            int16_t d = greater(lesser(a, b), 1);
            int16_t hr = r + dr * d;
            int16_t hc = c + dc * d;
            if (d > steps || (hr - old.r0) * (hr - old.r1) > 0 || (hc - old.c0) * (hc - old.c1) > 0) {
                continue;
            }
            int16_t offset = hr - old.r0 + hc - old.c0;
            int16_t age = now + d - old.start - greater(offset, -offset);
            uint8_t length = 1;
            for (int i = 0; i < k; i++) {
                length += eatenAt[i] < now + d;
            }
            if (age <= length) {
                crash = lesser(crash, now + d);
            }
        }
        if (crash != NEVER) {
            printf("%d\n", crash);
            return 0;
        }
        runs[count] = {r, c, int8_t(r + dr * steps), int8_t(c + dc * steps), now};
        r = runs[count].r1;
        c = runs[count].c1;
        now = until;
        dir = (dir + (side == 'D' ? 1 : 3)) & 3;
    }
}
