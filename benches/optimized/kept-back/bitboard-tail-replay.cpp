// Flat 64-bit bitboards for body and apples; the tail replays the turns on its own clock.
#include <cstdio>
#include <cstdint>

const int STRIDE = 102;
const int WORDS = 164;
const int MAX_TURNS = 104;
const int16_t STEP[4] = {1, STRIDE, -1, -STRIDE};

struct Cursor {
    uint16_t cell;
    uint16_t clock;
    uint8_t dir;
    uint8_t next;
};

uint64_t blocked[WORDS];
uint64_t apples[WORDS];
uint16_t turnAt[MAX_TURNS];
uint8_t turnBy[MAX_TURNS];

inline bool test(const uint64_t *board, uint16_t cell) {
    return (board[cell >> 6] >> (cell & 63)) & 1;
}

inline void flip(uint64_t *board, uint16_t cell) {
    board[cell >> 6] ^= uint64_t(1) << (cell & 63);
}

inline void advance(Cursor &c) {
    c.cell += STEP[c.dir];
    c.clock++;
    if (turnAt[c.next] == c.clock) {
        c.dir = (c.dir + turnBy[c.next]) & 3;
        c.next++;
    }
}

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++) {
        flip(blocked, i);
        flip(blocked, (n + 1) * STRIDE + i);
        flip(blocked, i * STRIDE);
        flip(blocked, i * STRIDE + n + 1);
    }
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        flip(apples, r * STRIDE + c);
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        int x;
        char c;
        scanf("%d %c", &x, &c);
        turnAt[i] = x;
        turnBy[i] = c == 'D' ? 1 : 3;
    }
    Cursor head = {STRIDE + 1, 0, 0, 0};
    Cursor tail = head;
    flip(blocked, head.cell);
    while (true) {
        advance(head);
        if (test(blocked, head.cell)) {
            break;
        }
        flip(blocked, head.cell);
        if (test(apples, head.cell)) {
            flip(apples, head.cell);
        } else {
            flip(blocked, tail.cell);
            advance(tail);
        }
    }
    printf("%d\n", head.clock);
    return 0;
}
