// Three phases: the opening by counting, the turns by simulation, and a last scan per heading.
static const int dr[4] = {0, 1, 0, -1};
static const int dc[4] = {1, 0, -1, 0};

int solve(const Game *g) {
    char apple[102][102] = {0};
    int entered[102][102] = {0};
    int len = 1, d = 0;
    if (g->when[0] >= g->n) return g->n;
    int t = g->when[0];
    int r = 1, c = t + 1;
    for (int i = 0; i < g->k; i++) {
        if (g->row[i] == 1 && g->col[i] <= c) len++;
        else apple[g->row[i]][g->col[i]] = 1;
    }
    if (g->turn[0] == 'L') return t + 1;
    d = 1;
    // A cell holds one more than the second of its last visit.
    for (int j = 1; j <= c; j++) entered[1][j] = j;
    for (int i = 1; i < g->l; i++) {
        while (t < g->when[i]) {
            r += dr[d];
            c += dc[d];
            t++;
            if (r < 1 || r > g->n || c < 1 || c > g->n) return t;
            if (apple[r][c]) {
                apple[r][c] = 0;
                len++;
            } else if (entered[r][c] > t - len) {
                return t;
            }
            entered[r][c] = t + 1;
        }
        if (g->turn[i] == 'D') d = (d + 1) % 4;
        else d = (d + 3) % 4;
    }
    // The last run cannot cross itself, so it needs no marks.
    if (d == 0) {
        for (int j = c + 1; j <= g->n; j++) {
            if (apple[r][j]) len++;
            else if (entered[r][j] > t + j - c - len) return t + j - c;
        }
        return t + g->n - c + 1;
    }
    if (d == 1) {
        for (int i = r + 1; i <= g->n; i++) {
            if (apple[i][c]) len++;
            else if (entered[i][c] > t + i - r - len) return t + i - r;
        }
        return t + g->n - r + 1;
    }
    if (d == 2) {
        for (int j = c - 1; j >= 1; j--) {
            if (apple[r][j]) len++;
            else if (entered[r][j] > t + c - j - len) return t + c - j;
        }
        return t + c;
    }
    for (int i = r - 1; i >= 1; i--) {
        if (apple[i][c]) len++;
        else if (entered[i][c] > t + r - i - len) return t + r - i;
    }
    return t + r;
}
