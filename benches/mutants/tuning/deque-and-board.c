// A deque of cells and a board, 1-based, with the turns in a table indexed by the second.
typedef struct { int r, c; } Cell;
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    char board[101][101] = {0}, plan[10001] = {0};
    Cell q[10200];
    int head = 0, tail = 0, d = 0, t = 0;
    for (int i = 0; i < g->k; i++) board[g->row[i]][g->col[i]] = 1;
    for (int i = 0; i < g->l; i++) plan[g->when[i]] = g->turn[i];
    q[0].r = 1;
    q[0].c = 1;
    board[1][1] = 2;
    while (1) {
        t++;
        int nr = q[head].r + dr[d];
        int nc = q[head].c + dc[d];
        if (nr <= 0 || nc <= 0 || nr > g->n || nc > g->n || board[nr][nc] == 2) break;
        if (board[nr][nc] == 0) {
            board[q[tail].r][q[tail].c] = 0;
            tail++;
        }
        board[nr][nc] = 2;
        head++;
        q[head].r = nr;
        q[head].c = nc;
        if (t <= 10000) {
            if (plan[t] == 'D') d = (d + 1) % 4;
            if (plan[t] == 'L') d = (d + 3) % 4;
        }
    }
    return t;
}
