// Each cell holds the second of its last visit; it is body while that is recent enough.
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    short seen[101][101] = {0};
    int r = 1, c = 1, d = 0, len = 1, next = 0, t = 1;
    for (int i = 0; i < g->k; i++) seen[g->row[i]][g->col[i]] = -1;
    seen[1][1] = 1;
    while (1) {
        r += dr[d];
        c += dc[d];
        if (r < 1 || r > g->n || c < 1 || c > g->n) break;
        if (seen[r][c] > 0 && t - seen[r][c] < len) break;
        if (seen[r][c] == -1) len++;
        seen[r][c] = t + 1;
        if (next < g->l && g->when[next] == t) {
            d = (d + (g->turn[next] == 'L' ? 3 : 1)) % 4;
            next++;
        }
        t++;
    }
    return t;
}
