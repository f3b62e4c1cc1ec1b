// The body is an array, head first, that is scanned and shifted every second.
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    char apple[101][101] = {0};
    int rs[102] = {1}, cs[102] = {1};
    int len = 1, d = 0, t = 0, next = 0;
    for (int i = 0; i < g->k; i++) apple[g->row[i]][g->col[i]] = 1;
    while (1) {
        t++;
        int nr = rs[0] + dr[d], nc = cs[0] + dc[d];
        if (nr < 1 || nc < 1 || nr > g->n || nc > g->n) return t;
        for (int i = 0; i < len; i++) {
            if (rs[i] == nr && cs[i] == nc) return t;
        }
        if (apple[nr][nc] == 1) {
            apple[nr][nc] = 0;
            len++;
        }
        for (int i = len - 1; i > 0; i--) {
            rs[i] = rs[i - 1];
            cs[i] = cs[i - 1];
        }
        rs[0] = nr;
        cs[0] = nc;
        if (next < g->l && t == g->when[next]) {
            if (g->turn[next++] == 'D') d = (d + 1) & 3;
            else d = (d - 1) & 3;
        }
    }
}
