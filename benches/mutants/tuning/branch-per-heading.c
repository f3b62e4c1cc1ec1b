// The whole move is pasted once for each heading.
int solve(const Game *g) {
    char board[102][102] = {0};
    int rs[10200], cs[10200];
    int r = 1, c = 1, d = 0, t = 0, head = 1, tail = 0;
    for (int i = 0; i < g->k; i++) board[g->row[i]][g->col[i]] = 1;
    board[1][1] = 2;
    rs[0] = 1;
    cs[0] = 1;
    int next = 0;
    while (1) {
        t++;
        if (d == 0) {
            c++;
            if (c > g->n) return t;
            if (board[r][c] == 2) return t;
            if (board[r][c] != 1) {
                board[rs[tail]][cs[tail]] = 0;
                tail++;
            }
            board[r][c] = 2;
            rs[head] = r;
            cs[head] = c;
            head++;
        } else if (d == 1) {
            r++;
            if (r > g->n) return t;
            if (board[r][c] == 2) return t;
            if (board[r][c] != 1) {
                board[rs[tail]][cs[tail]] = 0;
                tail++;
            }
            board[r][c] = 2;
            rs[head] = r;
            cs[head] = c;
            head++;
        } else if (d == 2) {
            c--;
            if (c < 1) return t;
            if (board[r][c] == 2) return t;
            if (board[r][c] != 1) {
                board[rs[tail]][cs[tail]] = 0;
                tail++;
            }
            board[r][c] = 2;
            rs[head] = r;
            cs[head] = c;
            head++;
        } else {
            r--;
            if (r < 1) return t;
            if (board[r][c] == 2) return t;
            if (board[r][c] != 1) {
                board[rs[tail]][cs[tail]] = 0;
                tail++;
            }
            board[r][c] = 2;
            rs[head] = r;
            cs[head] = c;
            head++;
        }
        if (next < g->l && g->when[next] == t) {
            if (g->turn[next] == 'D') d = (d + 1) % 4;
            else d = (d + 3) % 4;
            next++;
        }
    }
}
