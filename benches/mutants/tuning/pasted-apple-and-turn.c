// Four pasted branches: apple or no apple, times turn or no turn.
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    char board[101][101] = {0};
    int rs[10200], cs[10200];
    int d = 0, t = 0, head = 0, tail = 0, next = 0;
    for (int i = 0; i < g->k; i++) board[g->row[i]][g->col[i]] = 1;
    rs[0] = 1;
    cs[0] = 1;
    board[1][1] = 2;
    while (1) {
        int nr = rs[head] + dr[d];
        int nc = cs[head] + dc[d];
        if (nr < 1 || nr > g->n || nc < 1 || nc > g->n) return t + 1;
        if (board[nr][nc] == 2) return t + 1;
        t++;
        int turning = next < g->l && g->when[next] == t;
        if (board[nr][nc] == 1 && turning) {
            board[nr][nc] = 2;
            head++;
            rs[head] = nr;
            cs[head] = nc;
            if (g->turn[next] == 'L') d = (d + 3) % 4;
            else d = (d + 1) % 4;
            next++;
        } else if (board[nr][nc] == 1) {
            board[nr][nc] = 2;
            head++;
            rs[head] = nr;
            cs[head] = nc;
        } else if (turning) {
            board[nr][nc] = 2;
            head++;
            rs[head] = nr;
            cs[head] = nc;
            board[rs[tail]][cs[tail]] = 0;
            tail++;
            if (g->turn[next] == 'L') d = (d + 3) % 4;
            else d = (d + 1) % 4;
            next++;
        } else {
            board[nr][nc] = 2;
            head++;
            rs[head] = nr;
            cs[head] = nc;
            board[rs[tail]][cs[tail]] = 0;
            tail++;
        }
    }
}
