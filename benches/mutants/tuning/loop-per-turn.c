// A counted loop per turn and a pasted last loop, 0-based.
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    char board[100][100] = {0};
    int rs[10200] = {0}, cs[10200] = {0};
    int r = 0, c = 0, d = 0, t = 0, head = 0, tail = 0;
    for (int i = 0; i < g->k; i++) board[g->row[i] - 1][g->col[i] - 1] = 1;
    board[0][0] = 2;
    for (int i = 0; i < g->l; i++) {
        int steps = g->when[i] - t;
        for (int j = 0; j < steps; j++) {
            t++;
            r += dr[d];
            c += dc[d];
            if (r < 0 || c < 0 || r >= g->n || c >= g->n) return t;
            if (board[r][c] == 2) return t;
            head++;
            rs[head] = r;
            cs[head] = c;
            if (board[r][c] == 1) {
                board[r][c] = 2;
            } else {
                board[r][c] = 2;
                board[rs[tail]][cs[tail]] = 0;
                tail++;
            }
        }
        if (g->turn[i] == 'D') d = (d + 1) % 4;
        else d = (d + 3) % 4;
    }
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 0 || c < 0 || r >= g->n || c >= g->n) return t;
        if (board[r][c] == 2) return t;
        head++;
        rs[head] = r;
        cs[head] = c;
        if (board[r][c] == 1) {
            board[r][c] = 2;
        } else {
            board[r][c] = 2;
            board[rs[tail]][cs[tail]] = 0;
            tail++;
        }
    }
}
