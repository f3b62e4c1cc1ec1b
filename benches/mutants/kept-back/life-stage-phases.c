// Separate code for each stage of life: the opening run, too short to bite, grown, out of apples, and the run after the last turn.
int solve(const Game *g) {
    int path[10205] = {0};
    char food[10405] = {0};
    int n = g->n;
    int w = n + 2;
    int len = 1;
    if (g->when[0] >= n)
        return n;
    if (g->turn[0] == 'L')
        return g->when[0] + 1;
    if (g->l == 1)
        return g->when[0] + n;
    for (int i = 0; i < g->k; i++) {
        if (g->row[i] == 1 && g->col[i] <= g->when[0] + 1)
            len++;
        else
            food[g->row[i] * w + g->col[i]] = 1;
    }
    for (int s = 0; s <= g->when[0]; s++)
        path[s] = w + 1 + s;
    int t = g->when[0];
    int at = path[t];
    int step = w;
    int next = 1;
    while (next < g->l && len < 4) {
        t++;
        at += step;
        if (at < w || at / w > n || at % w == 0 || at % w > n)
            return t;
        path[t] = at;
        len += food[at];
        food[at] = 0;
        if (t == g->when[next]) {
            if (step == 1 || step == -1)
                step = g->turn[next] == 'D' ? step * w : -step * w;
            else
                step = g->turn[next] == 'D' ? -step / w : step / w;
            next++;
        }
    }
    while (next < g->l && len <= g->k) {
        t++;
        at += step;
        if (at < w || at / w > n || at % w == 0 || at % w > n)
            return t;
        if (food[at]) {
            food[at] = 0;
            len++;
        } else {
            for (int back = 4; back <= len; back += 2)
                if (path[t - back] == at)
                    return t;
        }
        path[t] = at;
        if (t == g->when[next]) {
            if (step == 1 || step == -1)
                step = g->turn[next] == 'D' ? step * w : -step * w;
            else
                step = g->turn[next] == 'D' ? -step / w : step / w;
            next++;
        }
    }
    while (next < g->l) {
        t++;
        at += step;
        if (at < w || at / w > n || at % w == 0 || at % w > n)
            return t;
        if (len < 6 && path[t - 4] == at)
            return t;
        if (len >= 6)
            for (int s = t - len + len % 2; s <= t - 4; s += 2)
                if (path[s] == at)
                    return t;
        path[t] = at;
        if (t == g->when[next]) {
            if (step == 1 || step == -1)
                step = g->turn[next] == 'D' ? step * w : -step * w;
            else
                step = g->turn[next] == 'D' ? -step / w : step / w;
            next++;
        }
    }
    int room = at / w - 1;
    if (step == 1)
        room = n - at % w;
    if (step == -1)
        room = at % w - 1;
    if (step == w)
        room = n - at / w;
    if (len < 4 || g->l < 3)
        return t + room + 1;
    for (int s = 1; s <= room; s++) {
        at += step;
        for (int old = t + s - len; old <= t - 3; old++)
            if (path[old] == at)
                return t + s;
        len += food[at];
    }
    return t + room + 1;
}
