// No stored body: the tail replays the turns with its own clock and turn index.
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    char board[101][101] = {0};
    int hr = 1, hc = 1, hd = 0, ht = 0, hi = 0;
    int tr = 1, tc = 1, td = 0, tt = 0, ti = 0;
    for (int i = 0; i < g->k; i++) board[g->row[i]][g->col[i]] = 1;
    board[1][1] = -1;
    while (1) {
        ht++;
        hr += dr[hd];
        hc += dc[hd];
        if (hr < 1 || hr > g->n || hc < 1 || hc > g->n || board[hr][hc] < 0) break;
        if (board[hr][hc] == 0) {
            board[tr][tc] = 0;
            tr += dr[td];
            tc += dc[td];
            tt++;
            if (ti < g->l && g->when[ti] == tt) {
                if (g->turn[ti] == 'D') td = (td + 1) % 4;
                else td = (td + 3) % 4;
                ti++;
            }
        }
        board[hr][hc] = -1;
        if (hi < g->l && g->when[hi] == ht) {
            if (g->turn[hi] == 'D') hd = (hd + 1) % 4;
            else hd = (hd + 3) % 4;
            hi++;
        }
    }
    return ht;
}
