// Lengths one and two live in plain variables; a queue and a board take over from length three.
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    char apple[101][101] = {0};
    char body[101][101] = {0};
    int rs[10200], cs[10200];
    int hr = 1, hc = 1, tr = 1, tc = 1;
    int d = 0, t = 0, len = 1, head = 0, tail = 0, next = 0;
    for (int i = 0; i < g->k; i++) apple[g->row[i]][g->col[i]] = 1;
    while (len == 1) {
        t++;
        tr = hr;
        tc = hc;
        hr += dr[d];
        hc += dc[d];
        if (hr < 1 || hr > g->n || hc < 1 || hc > g->n) return t;
        if (apple[hr][hc]) {
            apple[hr][hc] = 0;
            len = 2;
        }
        if (next < g->l && g->when[next] == t) {
            d = g->turn[next] == 'D' ? (d + 1) % 4 : (d + 3) % 4;
            next++;
        }
    }
    while (len == 2) {
        int nr = hr + dr[d];
        int nc = hc + dc[d];
        t++;
        if (nr < 1 || nr > g->n || nc < 1 || nc > g->n) return t;
        if (apple[nr][nc]) {
            apple[nr][nc] = 0;
            rs[0] = tr;
            cs[0] = tc;
            rs[1] = hr;
            cs[1] = hc;
            rs[2] = nr;
            cs[2] = nc;
            body[tr][tc] = 1;
            body[hr][hc] = 1;
            body[nr][nc] = 1;
            head = 2;
            len = 3;
        } else {
            tr = hr;
            tc = hc;
            hr = nr;
            hc = nc;
        }
        if (next < g->l && g->when[next] == t) {
            d = g->turn[next] == 'D' ? (d + 1) % 4 : (d + 3) % 4;
            next++;
        }
    }
    while (1) {
        int nr = rs[head] + dr[d];
        int nc = cs[head] + dc[d];
        t++;
        if (nr < 1 || nr > g->n || nc < 1 || nc > g->n) return t;
        if (len >= 4 && body[nr][nc]) return t;
        if (apple[nr][nc]) {
            apple[nr][nc] = 0;
            len++;
        } else {
            body[rs[tail]][cs[tail]] = 0;
            tail++;
        }
        head++;
        rs[head] = nr;
        cs[head] = nc;
        body[nr][nc] = 1;
        if (next < g->l && g->when[next] == t) {
            d = g->turn[next] == 'D' ? (d + 1) % 4 : (d + 3) % 4;
            next++;
        }
    }
}
