// The head writes its heading on the board and the tail follows those arrows, 0-based.
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    char board[100][100] = {0}, arrow[100][100] = {0};
    for (int i = 0; i < g->k; i++) board[g->row[i] - 1][g->col[i] - 1] = 2;
    int hr = 0, hc = 0, tr = 0, tc = 0, d = 0, next = 0;
    board[0][0] = 1;
    for (int t = 1;; t++) {
        arrow[hr][hc] = d;
        hr += dr[d];
        hc += dc[d];
        if (hr < 0 || hr >= g->n || hc < 0 || hc >= g->n) return t;
        if (board[hr][hc] == 1) return t;
        if (board[hr][hc] != 2) {
            int td = arrow[tr][tc];
            board[tr][tc] = 0;
            tr += dr[td];
            tc += dc[td];
        }
        board[hr][hc] = 1;
        if (next < g->l && t == g->when[next]) {
            d += g->turn[next] == 'D' ? 1 : -1;
            if (d < 0) d = 3;
            if (d > 3) d = 0;
            next++;
        }
    }
}
