// Apples stay in a list that is searched every second; the body is the end of a trail.
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    int rs[10200], cs[10200], eaten[100] = {0};
    char body[101][101] = {0};
    int r = 1, c = 1, d = 0, t = 0, len = 1, next = 0;
    rs[0] = 1;
    cs[0] = 1;
    body[1][1] = 1;
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 1 || c < 1 || r > g->n || c > g->n) break;
        if (body[r][c]) break;
        rs[t] = r;
        cs[t] = c;
        body[r][c] = 1;
        int found = 0;
        for (int i = 0; i < g->k; i++) {
            if (!eaten[i] && g->row[i] == r && g->col[i] == c) {
                eaten[i] = 1;
                found = 1;
                break;
            }
        }
        if (found) len++;
        else body[rs[t - len]][cs[t - len]] = 0;
        if (next < g->l && g->when[next] == t) {
            if (g->turn[next] == 'L') d = (d + 3) % 4;
            else d = (d + 1) % 4;
            next++;
        }
    }
    return t;
}
