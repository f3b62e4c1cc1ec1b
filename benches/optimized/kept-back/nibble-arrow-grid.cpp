// Four bits a cell: each body cell holds the heading that left it, and the tail follows the arrows.
#include <cstdio>
#include <cstdint>

const int SIDE = 100;
const int WORDS_PER_ROW = 13;
const int MAX_TURNS = 128;
const uint8_t APPLE = 1;
const uint8_t BODY = 4;
const int8_t DR[4] = {0, 1, 0, -1};
const int8_t DC[4] = {1, 0, -1, 0};

uint32_t grid[SIDE][WORDS_PER_ROW];
uint16_t turns[MAX_TURNS];

inline uint8_t get(int8_t r, int8_t c) {
    return (grid[r][c >> 3] >> ((c & 7) * 4)) & 15;
}

inline void set(int8_t r, int8_t c, uint32_t value) {
    uint8_t shift = (c & 7) * 4;
    uint32_t kept = grid[r][c >> 3] & ~(uint32_t(15) << shift);
    grid[r][c >> 3] = kept | (value << shift);
}

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        set(r - 1, c - 1, APPLE);
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        int x;
        char side;
        scanf("%d %c", &x, &side);
        turns[i] = (x << 1) | (side == 'L');
    }
    int8_t headRow = 0;
    int8_t headCol = 0;
    int8_t tailRow = 0;
    int8_t tailCol = 0;
    uint8_t dir = 0;
    uint8_t next = 0;
    uint16_t now = 0;
    while (true) {
        set(headRow, headCol, BODY | dir);
        now++;
        headRow += DR[dir];
        headCol += DC[dir];
        if (headRow < 0 || headRow >= n || headCol < 0 || headCol >= n) {
            break;
        }
        uint8_t found = get(headRow, headCol);
        if (found & BODY) {
            break;
        }
        if (found != APPLE) {
            uint8_t arrow = get(tailRow, tailCol) & 3;
            set(tailRow, tailCol, 0);
            tailRow += DR[arrow];
            tailCol += DC[arrow];
        }
        if ((turns[next] >> 1) == now) {
            dir = (dir + 1 + 2 * (turns[next] & 1)) & 3;
            next++;
        }
    }
    printf("%d\n", now);
    return 0;
}
