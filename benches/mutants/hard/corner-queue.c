// The body is a queue of its corners: the tail walks to the next one, and a hit is tested per side.
int solve(const Game *g) {
    char apple[102][102] = {0};
    int rs[105], cs[105];
    int hr = 1, hc = 1, tr = 1, tc = 1, dr = 0, dc = 1;
    int head = 0, tail = 0, t = 0;
    for (int i = 0; i < g->k; i++) apple[g->row[i]][g->col[i]] = 1;
    while (1) {
        int nr = hr + dr;
        int nc = hc + dc;
        t++;
        if (nr == 0 || nc == 0 || nr > g->n || nc > g->n) return t;
        // The side that the head is on points away from the new cell.
        int r = tr, c = tc;
        for (int i = tail; i < head; i++) {
            if (r == rs[i] && nr == r) {
                if (c < cs[i] && c <= nc && nc < cs[i]) return t;
                if (c > cs[i] && c >= nc && nc > cs[i]) return t;
            } else if (c == cs[i] && nc == c) {
                if (r < rs[i] && r <= nr && nr < rs[i]) return t;
                if (r > rs[i] && r >= nr && nr > rs[i]) return t;
            }
            r = rs[i];
            c = cs[i];
        }
        hr = nr;
        hc = nc;
        if (apple[hr][hc]) {
            apple[hr][hc] = 0;
        } else {
            if (tail < head && tr == rs[tail] && tc == cs[tail]) tail++;
            if (tail == head) {
                tr += dr;
                tc += dc;
            } else if (tr < rs[tail]) {
                tr++;
            } else if (tr > rs[tail]) {
                tr--;
            } else if (tc < cs[tail]) {
                tc++;
            } else {
                tc--;
            }
        }
        if (head < g->l && g->when[head] == t) {
            rs[head] = hr;
            cs[head] = hc;
            if (dr == 0) {
                dr = g->turn[head] == 'D' ? dc : -dc;
                dc = 0;
            } else {
                dc = g->turn[head] == 'L' ? dr : -dr;
                dr = 0;
            }
            head++;
        }
    }
}
