// Each row is a low and a high 64-bit word; head and tail are sliding bits with hand-written carries, and the tail replays the turns.
typedef unsigned long long Word;

int solve(const Game *g) {
    Word body_lo[102] = {0};
    Word body_hi[102] = {0};
    Word food_lo[102] = {0};
    Word food_hi[102] = {0};
    Word edge_lo = g->n <= 64 ? 1ULL << (g->n - 1) : 0;
    Word edge_hi = g->n > 64 ? 1ULL << (g->n - 65) : 0;
    Word lo = 1;
    Word hi = 0;
    Word tail_lo = 1;
    Word tail_hi = 0;
    int row = 1;
    int tail_row = 1;
    int way = 1;
    int tail_way = 1;
    int next = 0;
    int tail_next = 0;
    int tail_time = 0;
    for (int i = 0; i < g->k; i++) {
        if (g->col[i] <= 64)
            food_lo[g->row[i]] |= 1ULL << (g->col[i] - 1);
        else
            food_hi[g->row[i]] |= 1ULL << (g->col[i] - 65);
    }
    body_lo[1] = 1;
    for (int t = 1;; t++) {
        if (way == 1) {
            if ((lo & edge_lo) || (hi & edge_hi))
                return t;
            hi = (hi << 1) | (lo >> 63);
            lo = lo << 1;
        } else if (way == 2) {
            if (row == g->n)
                return t;
            row++;
        } else if (way == 4) {
            if (lo == 1)
                return t;
            lo = (lo >> 1) | (hi << 63);
            hi = hi >> 1;
        } else {
            if (row == 1)
                return t;
            row--;
        }
        int ate = 0;
        if (lo) {
            if (body_lo[row] & lo)
                return t;
            body_lo[row] |= lo;
            if (food_lo[row] & lo) {
                food_lo[row] ^= lo;
                ate = 1;
            }
        } else {
            if (body_hi[row] & hi)
                return t;
            body_hi[row] |= hi;
            if (food_hi[row] & hi) {
                food_hi[row] ^= hi;
                ate = 1;
            }
        }
        if (next < g->l && g->when[next] == t) {
            if (g->turn[next] == 'D')
                way = way == 8 ? 1 : way << 1;
            else
                way = way == 1 ? 8 : way >> 1;
            next++;
        }
        if (ate)
            continue;
        if (tail_lo)
            body_lo[tail_row] &= ~tail_lo;
        else
            body_hi[tail_row] &= ~tail_hi;
        if (tail_way == 1) {
            tail_hi = (tail_hi << 1) | (tail_lo >> 63);
            tail_lo = tail_lo << 1;
        } else if (tail_way == 2) {
            tail_row++;
        } else if (tail_way == 4) {
            tail_lo = (tail_lo >> 1) | (tail_hi << 63);
            tail_hi = tail_hi >> 1;
        } else {
            tail_row--;
        }
        tail_time++;
        if (tail_next < next && g->when[tail_next] == tail_time) {
            if (g->turn[tail_next] == 'D')
                tail_way = tail_way == 8 ? 1 : tail_way << 1;
            else
                tail_way = tail_way == 1 ? 8 : tail_way >> 1;
            tail_next++;
        }
    }
}
