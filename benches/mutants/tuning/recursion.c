// One recursive call per second, over a struct that holds the board and the trail.
typedef struct { char board[100][100]; int rs[10200], cs[10200]; int tail, next; } State;
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

static int inside(int r, int c, int n) {
    return 0 <= r && r < n && 0 <= c && c < n;
}

static int go(const Game *g, State *s, int r, int c, int d, int t) {
    s->board[r][c] = 'S';
    s->rs[t] = r;
    s->cs[t] = c;
    if (s->next < g->l && g->when[s->next] == t) {
        d = g->turn[s->next] == 'L' ? (d + 3) % 4 : (d + 1) % 4;
        s->next++;
    }
    int nr = r + dr[d], nc = c + dc[d];
    if (!inside(nr, nc, g->n) || s->board[nr][nc] == 'S') return t + 1;
    if (s->board[nr][nc] == 'A') return go(g, s, nr, nc, d, t + 1);
    s->board[s->rs[s->tail]][s->cs[s->tail]] = 0;
    s->tail++;
    return go(g, s, nr, nc, d, t + 1);
}

int solve(const Game *g) {
    State s = {0};
    for (int i = 0; i < g->k; i++) s.board[g->row[i] - 1][g->col[i] - 1] = 'A';
    return go(g, &s, 0, 0, 0, 0);
}
