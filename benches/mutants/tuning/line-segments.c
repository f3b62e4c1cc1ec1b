// The path is a list of straight segments; a hit is a recent enough point on one of them.
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    char apple[101][101] = {0};
    int rs[101], cs[101], heading[101], since[101];
    int r = 1, c = 1, d = 0, len = 1, last = 0;
    for (int i = 0; i < g->k; i++) apple[g->row[i]][g->col[i]] = 1;
    rs[0] = 1;
    cs[0] = 1;
    heading[0] = 0;
    since[0] = 0;
    for (int t = 1;; t++) {
        r += dr[d];
        c += dc[d];
        if (r == 0 || c == 0 || r == g->n + 1 || c == g->n + 1) return t;
        for (int i = last - 1; i >= 0 && since[i + 1] >= t - len; i--) {
            int h = heading[i];
            int along = (r - rs[i]) * dr[h] + (c - cs[i]) * dc[h];
            int across = (r - rs[i]) * dc[h] - (c - cs[i]) * dr[h];
            if (across != 0 || along < 0) continue;
            if (since[i] + along <= since[i + 1] && since[i] + along >= t - len) return t;
        }
        if (apple[r][c]) {
            apple[r][c] = 0;
            len++;
        }
        if (last < g->l && g->when[last] == t) {
            d = (d + (g->turn[last] == 'D' ? 1 : 3)) % 4;
            last++;
            rs[last] = r;
            cs[last] = c;
            heading[last] = d;
            since[last] = t;
        }
    }
}
