// A ring buffer of packed 16-bit cells over a byte grid with a wall around it.
#include <cstdio>
#include <cstdint>
#include <cstring>

const int SHIFT = 7;
const int STRIDE = 1 << SHIFT;
const int ROWS = 102;
const int RING = 128;
const int MAX_TURNS = 100;
const uint8_t SOLID = 0;
const uint8_t EMPTY = 1;
const uint8_t APPLE = 2;
const int16_t STEP[4] = {1, STRIDE, -1, -STRIDE};

uint8_t grid[ROWS * STRIDE];
uint16_t ring[RING];
uint16_t turnAt[MAX_TURNS];
char turnSide[MAX_TURNS];

int main() {
    int n, k, l;
    scanf("%d %d", &n, &k);
    for (int r = 1; r <= n; r++) {
        memset(grid + (r << SHIFT) + 1, EMPTY, n);
    }
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        grid[(r << SHIFT) | c] = APPLE;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) {
        scanf("%hu %c", &turnAt[i], &turnSide[i]);
    }
    uint16_t cell = STRIDE + 1;
    uint16_t now = 0;
    uint8_t front = 0;
    uint8_t back = 0;
    uint8_t dir = 0;
    uint8_t next = 0;
    ring[front] = cell;
    grid[cell] = SOLID;
    while (true) {
        now++;
        cell += STEP[dir];
        uint8_t found = grid[cell];
        if (found == SOLID) {
            break;
        }
        if (found != APPLE) {
            grid[ring[back]] = EMPTY;
            back = (back + 1) % RING;
        }
        grid[cell] = SOLID;
        front = (front + 1) % RING;
        ring[front] = cell;
        if (next < l && turnAt[next] == now) {
            dir = (dir + (turnSide[next] == 'L' ? 3 : 1)) & 3;
            next++;
        }
    }
    printf("%d\n", now);
    return 0;
}
