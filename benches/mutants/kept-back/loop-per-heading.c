// Four pasted loops, one per heading, each with its own wall, bite, apple and turn code over a grid of visit times.
int solve(const Game *g) {
    int seen[102][102] = {{0}};
    char food[102][102] = {{0}};
    int r = 1;
    int c = 1;
    int t = 1;
    int len = 1;
    int next = 0;
    char way = 'E';
    for (int i = 0; i < g->k; i++)
        food[g->row[i]][g->col[i]] = 1;
    seen[1][1] = 1;
    while (way) {
        while (way == 'E') {
            if (c == g->n)
                return t;
            c++;
            if (seen[r][c] > t - len)
                return t;
            if (food[r][c]) {
                food[r][c] = 0;
                len++;
            }
            if (next < g->l && g->when[next] == t) {
                if (g->turn[next] == 'L' && r == 1)
                    return t + 1;
                way = g->turn[next] == 'L' ? 'N' : 'S';
                next++;
            }
            t++;
            seen[r][c] = t;
        }
        while (way == 'S') {
            if (r == g->n)
                return t;
            r++;
            if (seen[r][c] > t - len)
                return t;
            if (food[r][c]) {
                food[r][c] = 0;
                len++;
            }
            if (next < g->l && g->when[next] == t) {
                if (g->turn[next] == 'L' && c == g->n)
                    return t + 1;
                way = g->turn[next] == 'L' ? 'E' : 'W';
                next++;
            }
            t++;
            seen[r][c] = t;
        }
        while (way == 'W') {
            if (c == 1)
                return t;
            c--;
            if (seen[r][c] > t - len)
                return t;
            if (food[r][c]) {
                food[r][c] = 0;
                len++;
            }
            if (next < g->l && g->when[next] == t) {
                if (g->turn[next] == 'L' && r == g->n)
                    return t + 1;
                way = g->turn[next] == 'L' ? 'S' : 'N';
                next++;
            }
            t++;
            seen[r][c] = t;
        }
        while (way == 'N') {
            if (r == 1)
                return t;
            r--;
            if (seen[r][c] > t - len)
                return t;
            if (food[r][c]) {
                food[r][c] = 0;
                len++;
            }
            if (next < g->l && g->when[next] == t) {
                if (g->turn[next] == 'L' && c == 1)
                    return t + 1;
                way = g->turn[next] == 'L' ? 'W' : 'E';
                next++;
            }
            t++;
            seen[r][c] = t;
        }
    }
    return t;
}
