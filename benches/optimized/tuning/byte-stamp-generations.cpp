// One-byte time stamps, rebased in a vectorisable sweep whenever a generation of the clock runs out.
#include <cstdio>
#include <cstdint>

const int MAX_CELLS = 10000;
const int MAX_TURNS = 101;
const uint8_t APPLE = 255;
const uint8_t FIRST_TICK = 104;
const uint8_t LAST_TICK = 254;
const uint8_t SPAN = LAST_TICK - FIRST_TICK;

uint8_t stamp[MAX_CELLS];
uint16_t turnAt[MAX_TURNS];
int8_t turnSign[MAX_TURNS];

void rebase(uint16_t cells) {
    for (int i = 0; i < cells; i++) {
        uint8_t old = stamp[i];
        uint8_t aged = old > SPAN ? old - SPAN : 0;
        stamp[i] = old == APPLE ? APPLE : aged;
    }
}

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        stamp[(r - 1) * n + c - 1] = APPLE;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        char side;
        scanf("%hu %c", &turnAt[i], &side);
        turnSign[i] = side == 'D' ? 1 : -1;
    }
    uint8_t r = 0;
    uint8_t c = 0;
    int8_t dr = 0;
    int8_t dc = 1;
    uint8_t tick = FIRST_TICK;
    uint8_t length = 1;
    uint8_t next = 0;
    uint16_t generation = 0;
    stamp[0] = tick;
    while (true) {
        if (tick == LAST_TICK) {
            rebase(n * n);
            tick = FIRST_TICK;
            generation++;
        }
        tick++;
        r += dr;
        c += dc;
        if (r >= n || c >= n) {
            break;
        }
        uint16_t cell = r * n + c;
        if (stamp[cell] == APPLE) {
            length++;
        } else if (tick - stamp[cell] <= length) {
            break;
        }
        stamp[cell] = tick;
        if (turnAt[next] == generation * SPAN + tick - FIRST_TICK) {
            int8_t old = dr;
            dr = dc * turnSign[next];
            dc = -old * turnSign[next];
            next++;
        }
    }
    printf("%d\n", generation * SPAN + tick - FIRST_TICK);
    return 0;
}
