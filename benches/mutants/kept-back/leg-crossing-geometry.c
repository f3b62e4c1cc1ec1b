// No board and no ticks: jumps a whole leg at once and intersects it with each older leg, one case per pair of headings.
typedef struct {
    int r, c, t, way, run;
} Leg;

// The first step of leg a that lands on the older leg b, or 0. Ways: 0 right, 1 down, 2 left, 3 up.
static int meet(Leg a, Leg b) {
    if (a.way == 0) {
        if (b.way == 0 && a.r == b.r && a.c < b.c + b.run)
            return b.c > a.c ? b.c - a.c : 1;
        if (b.way == 1 && a.r >= b.r && a.r <= b.r + b.run)
            return b.c - a.c;
        if (b.way == 2 && a.r == b.r && a.c < b.c)
            return b.c - b.run > a.c ? b.c - b.run - a.c : 1;
        if (b.way == 3 && a.r <= b.r && a.r >= b.r - b.run)
            return b.c - a.c;
    } else if (a.way == 1) {
        if (b.way == 0 && a.c >= b.c && a.c <= b.c + b.run)
            return b.r - a.r;
        if (b.way == 1 && a.c == b.c && a.r < b.r + b.run)
            return b.r > a.r ? b.r - a.r : 1;
        if (b.way == 2 && a.c <= b.c && a.c >= b.c - b.run)
            return b.r - a.r;
        if (b.way == 3 && a.c == b.c && a.r < b.r)
            return b.r - b.run > a.r ? b.r - b.run - a.r : 1;
    } else if (a.way == 2) {
        if (b.way == 0 && a.r == b.r && a.c > b.c)
            return b.c + b.run < a.c ? a.c - b.c - b.run : 1;
        if (b.way == 1 && a.r >= b.r && a.r <= b.r + b.run)
            return a.c - b.c;
        if (b.way == 2 && a.r == b.r && a.c > b.c - b.run)
            return b.c < a.c ? a.c - b.c : 1;
        if (b.way == 3 && a.r <= b.r && a.r >= b.r - b.run)
            return a.c - b.c;
    } else {
        if (b.way == 0 && a.c >= b.c && a.c <= b.c + b.run)
            return a.r - b.r;
        if (b.way == 1 && a.c == b.c && a.r > b.r)
            return b.r + b.run < a.r ? a.r - b.r - b.run : 1;
        if (b.way == 2 && a.c <= b.c && a.c >= b.c - b.run)
            return a.r - b.r;
        if (b.way == 3 && a.c == b.c && a.r > b.r - b.run)
            return b.r < a.r ? a.r - b.r : 1;
    }
    return 0;
}

int solve(const Game *g) {
    static const int dr[4] = {0, 1, 0, -1};
    static const int dc[4] = {1, 0, -1, 0};
    Leg old[105] = {{0}};
    int eaten[105] = {0};
    Leg a = {1, 1, 0, 0, 0};
    for (int i = 0; i <= g->l; i++) {
        int room = a.way == 0 ? g->n - a.c : a.way == 1 ? g->n - a.r : a.way == 2 ? a.c - 1 : a.r - 1;
        int end = 0;
        a.run = room;
        if (i < g->l && g->when[i] - a.t <= room)
            a.run = g->when[i] - a.t;
        else
            end = a.t + room + 1;
        for (int p = 0; p < g->k; p++) {
            int s = 0;
            if (a.way % 2 == 0 && g->row[p] == a.r)
                s = (g->col[p] - a.c) * dc[a.way];
            if (a.way % 2 == 1 && g->col[p] == a.c)
                s = (g->row[p] - a.r) * dr[a.way];
            if (s > 0 && s <= a.run && !eaten[p])
                eaten[p] = a.t + s;
        }
        for (int j = 0; j < i - 2; j++) {
            Leg b = old[j];
            int s = meet(a, b);
            if (s < 1 || s > a.run)
                continue;
            int down = a.r + s * dr[a.way] - b.r;
            int across = a.c + s * dc[a.way] - b.c;
            int then = b.t + down * dr[b.way] + across * dc[b.way];
            int len = 1;
            for (int p = 0; p < g->k; p++)
                if (eaten[p] && eaten[p] < a.t + s)
                    len++;
            if (a.t + s - then <= len && (!end || a.t + s < end))
                end = a.t + s;
        }
        if (end)
            return end;
        old[i] = a;
        a.r += a.run * dr[a.way];
        a.c += a.run * dc[a.way];
        a.t += a.run;
        a.way = (a.way + (g->turn[i] == 'D' ? 1 : 3)) % 4;
    }
    return a.t;
}
