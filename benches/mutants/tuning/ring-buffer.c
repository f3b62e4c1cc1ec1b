// The body is a ring buffer just large enough, and the heading is a vector that is rotated.
int solve(const Game *g) {
    char apple[100][100] = {0}, body[100][100] = {0};
    int rs[102] = {0}, cs[102] = {0};
    int head = 0, tail = 0, dr = 0, dc = 1, t = 0, next = 0;
    for (int i = 0; i < g->k; i++) apple[g->row[i] - 1][g->col[i] - 1] = 1;
    body[0][0] = 1;
    while (1) {
        int r = rs[head] + dr, c = cs[head] + dc;
        t++;
        if (r < 0 || r > g->n - 1 || c < 0 || c > g->n - 1 || body[r][c]) return t;
        head = (head + 1) % 102;
        rs[head] = r;
        cs[head] = c;
        body[r][c] = 1;
        if (apple[r][c]) {
            apple[r][c] = 0;
        } else {
            body[rs[tail]][cs[tail]] = 0;
            tail = (tail + 1) % 102;
        }
        if (next == g->l || g->when[next] != t) continue;
        int old = dr;
        if (g->turn[next] == 'D') {
            dr = dc;
            dc = -old;
        } else {
            dr = -dc;
            dc = old;
        }
        next++;
    }
}
