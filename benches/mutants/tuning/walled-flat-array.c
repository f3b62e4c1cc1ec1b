// A flat array with a wall around it; a cell is one number and a heading is an offset.
int solve(const Game *g) {
    char board[10404] = {0};
    int q[10200];
    int w = g->n + 2;
    int step[4] = {-w, 1, w, -1};
    for (int i = 0; i < w; i++) {
        board[i] = 1;
        board[(w - 1) * w + i] = 1;
        board[i * w] = 1;
        board[i * w + w - 1] = 1;
    }
    for (int i = 0; i < g->k; i++) board[g->row[i] * w + g->col[i]] = 2;
    int at = w + 1, d = 1, t = 0, head = 0, tail = 0, next = 0;
    board[at] = 1;
    q[head++] = at;
    while (1) {
        at += step[d];
        t++;
        if (board[at] == 1) return t;
        if (board[at] == 0) board[q[tail++]] = 0;
        board[at] = 1;
        q[head++] = at;
        if (next < g->l && g->when[next] == t) {
            if (g->turn[next] == 'L') d = d == 0 ? 3 : d - 1;
            else d = d == 3 ? 0 : d + 1;
            next++;
        }
    }
}
