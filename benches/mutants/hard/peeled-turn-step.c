// A linked body, with the move pasted for a straight run, a left turn, a right turn and the end.
static const int dr[4] = {-1, 0, 1, 0};
static const int dc[4] = {0, 1, 0, -1};

int solve(const Game *g) {
    char apple[10000] = {0};
    char body[10000] = {0};
    int link[10000] = {0};
    int r = 0, c = 0, d = 1, t = 0, head = 0, tail = 0;
    for (int i = 0; i < g->k; i++) apple[(g->row[i] - 1) * g->n + g->col[i] - 1] = 1;
    body[0] = 1;
    for (int i = 0; i < g->l; i++) {
        while (t < g->when[i]) {
            t++;
            r += dr[d];
            c += dc[d];
            if (r < 0 || c < 0 || r >= g->n || c >= g->n) return t;
            link[head] = r * g->n + c;
            head = link[head];
            if (body[head]) return t;
            body[head] = 1;
            if (apple[head]) {
                apple[head] = 0;
            } else {
                body[tail] = 0;
                tail = link[tail];
            }
        }
        // A turn is taken together with the step that follows it.
        t++;
        if (g->turn[i] == 'L') {
            d = (d + 3) % 4;
            r += dr[d];
            c += dc[d];
            if (r < 0 || c < 0 || r >= g->n || c >= g->n) return t;
            link[head] = r * g->n + c;
            head = link[head];
            if (body[head]) return t;
            body[head] = 1;
            if (apple[head]) {
                apple[head] = 0;
            } else {
                body[tail] = 0;
                tail = link[tail];
            }
        } else {
            d = (d + 1) % 4;
            r += dr[d];
            c += dc[d];
            if (r < 0 || c < 0 || r >= g->n || c >= g->n) return t;
            link[head] = r * g->n + c;
            head = link[head];
            if (body[head]) return t;
            body[head] = 1;
            if (apple[head]) {
                apple[head] = 0;
            } else {
                body[tail] = 0;
                tail = link[tail];
            }
        }
    }
    while (1) {
        t++;
        r += dr[d];
        c += dc[d];
        if (r < 0 || c < 0 || r >= g->n || c >= g->n) return t;
        link[head] = r * g->n + c;
        head = link[head];
        if (body[head]) return t;
        if (!apple[head]) {
            body[tail] = 0;
            tail = link[tail];
        }
    }
}
