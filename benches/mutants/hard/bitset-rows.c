// A branch per heading, each split by the apple, over a bitset per row in two 64-bit words.
typedef struct {
    unsigned long long word[101][2];
} Bits;

static int has(const Bits *bits, int r, int c) {
    if (c < 64) return bits->word[r][0] >> c & 1;
    return bits->word[r][1] >> (c - 64) & 1;
}

static void flip(Bits *bits, int r, int c) {
    if (c < 64) bits->word[r][0] ^= 1ULL << c;
    else bits->word[r][1] ^= 1ULL << (c - 64);
}

int solve(const Game *g) {
    Bits apple = {0};
    Bits body = {0};
    int rs[128], cs[128];
    int r = 1, c = 1, d = 0, head = 0, tail = 0, next = 0;
    for (int i = 0; i < g->k; i++) flip(&apple, g->row[i], g->col[i]);
    rs[0] = 1;
    cs[0] = 1;
    flip(&body, 1, 1);
    for (int t = 1;; t++) {
        if (d == 0) {
            if (c == g->n || has(&body, r, c + 1)) return t;
            if (has(&apple, r, c + 1)) {
                flip(&apple, r, c + 1);
            } else {
                flip(&body, rs[tail], cs[tail]);
                tail = (tail + 1) % 128;
            }
            c++;
        } else if (d == 1) {
            if (r == g->n || has(&body, r + 1, c)) return t;
            if (has(&apple, r + 1, c)) {
                flip(&apple, r + 1, c);
            } else {
                flip(&body, rs[tail], cs[tail]);
                tail = (tail + 1) % 128;
            }
            r++;
        } else if (d == 2) {
            if (c == 1 || has(&body, r, c - 1)) return t;
            if (has(&apple, r, c - 1)) {
                flip(&apple, r, c - 1);
            } else {
                flip(&body, rs[tail], cs[tail]);
                tail = (tail + 1) % 128;
            }
            c--;
        } else {
            if (r == 1 || has(&body, r - 1, c)) return t;
            if (has(&apple, r - 1, c)) {
                flip(&apple, r - 1, c);
            } else {
                flip(&body, rs[tail], cs[tail]);
                tail = (tail + 1) % 128;
            }
            r--;
        }
        head = (head + 1) % 128;
        rs[head] = r;
        cs[head] = c;
        flip(&body, r, c);
        if (next < g->l && g->when[next] == t) {
            if (g->turn[next] == 'D') d = d == 3 ? 0 : d + 1;
            else d = d == 0 ? 3 : d - 1;
            next++;
        }
    }
}
