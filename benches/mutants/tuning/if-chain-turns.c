// Headings are letters, an if-chain lists all eight turns, and the loop condition ends the game.
static int rotate(int d, int turn) {
    if (d == 'E' && turn == 'L') return 'N';
    if (d == 'E' && turn == 'D') return 'S';
    if (d == 'S' && turn == 'L') return 'E';
    if (d == 'S' && turn == 'D') return 'W';
    if (d == 'W' && turn == 'L') return 'S';
    if (d == 'W' && turn == 'D') return 'N';
    if (d == 'N' && turn == 'L') return 'W';
    if (d == 'N' && turn == 'D') return 'E';
    return d;
}

int solve(const Game *g) {
    char apple[101][101] = {0}, body[101][101] = {0};
    int rs[10200], cs[10200];
    int r = 1, c = 1, d = 'E', t = 0, head = 0, tail = 0, next = 0;
    for (int i = 0; i < g->k; i++) apple[g->row[i]][g->col[i]] = 1;
    while (r >= 1 && r <= g->n && c >= 1 && c <= g->n && !body[r][c]) {
        body[r][c] = 1;
        rs[head] = r;
        cs[head] = c;
        head++;
        if (apple[r][c]) {
            apple[r][c] = 0;
        } else if (t > 0) {
            body[rs[tail]][cs[tail]] = 0;
            tail++;
        }
        if (next < g->l && g->when[next] == t) {
            d = rotate(d, g->turn[next]);
            next++;
        }
        if (d == 'E') c++;
        else if (d == 'W') c--;
        else if (d == 'S') r++;
        else r--;
        t++;
    }
    return t;
}
