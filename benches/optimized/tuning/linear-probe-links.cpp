// One open-addressing table with backward-shift deletion holds apples and body; body cells link to the next.
#include <cstdio>
#include <cstdint>

const int BITS = 8;
const int SLOTS = 1 << BITS;
const int MASK = SLOTS - 1;
const uint32_t MULTIPLIER = 2654435761u;
const uint16_t APPLE = 1;
const int8_t DR[4] = {0, 1, 0, -1};
const int8_t DC[4] = {1, 0, -1, 0};

uint16_t keys[SLOTS];
uint16_t links[SLOTS];

inline uint16_t pack(uint8_t r, uint8_t c) {
    return (r << 7) | c;
}

inline uint32_t home(uint16_t key) {
    return (key * MULTIPLIER) >> (32 - BITS);
}

inline uint32_t find(uint16_t key) {
    uint32_t slot = home(key);
    while (keys[slot] != 0 && keys[slot] != key) {
        slot = (slot + 1) & MASK;
    }
    return slot;
}

inline void put(uint16_t key, uint16_t link) {
    uint32_t slot = find(key);
    keys[slot] = key;
    links[slot] = link;
}

inline uint16_t take(uint16_t key) {
    uint32_t hole = find(key);
    uint16_t link = links[hole];
    for (uint32_t i = (hole + 1) & MASK; keys[i] != 0; i = (i + 1) & MASK) {
        if (((i - home(keys[i])) & MASK) >= ((i - hole) & MASK)) {
            keys[hole] = keys[i];
            links[hole] = links[i];
            hole = i;
        }
    }
    keys[hole] = 0;
    return link;
}

int main() {
    int n, k, left;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        put(pack(r, c), APPLE);
    }
    uint16_t turnAt;
    char side;
    scanf("%d %hu %c", &left, &turnAt, &side);
    uint8_t r = 1;
    uint8_t c = 1;
    uint8_t dir = 0;
    uint16_t now = 0;
    uint16_t tail = pack(r, c);
    put(tail, 0);
    while (true) {
        uint16_t neck = pack(r, c);
        now++;
        r += DR[dir];
        c += DC[dir];
        if (r < 1 || r > n || c < 1 || c > n) {
            break;
        }
        uint16_t head = pack(r, c);
        uint32_t slot = find(head);
        bool present = keys[slot] == head;
        if (present && links[slot] != APPLE) {
            break;
        }
        put(head, 0);
        put(neck, head);
        if (!present) {
            tail = take(tail);
        }
        if (now == turnAt) {
            dir = (dir + (side == 'D' ? 1 : 3)) & 3;
            left--;
            if (left > 0) {
                scanf("%hu %c", &turnAt, &side);
            }
        }
    }
    printf("%d\n", now);
    return 0;
}
