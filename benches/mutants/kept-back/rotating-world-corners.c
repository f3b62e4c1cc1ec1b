// The head stays at the origin and the world slides and rotates round it; the body is only its corners, with a case per kind of edge.
int solve(const Game *g) {
    int ax[105] = {0};
    int ay[105] = {0};
    int x[105] = {0};
    int y[105] = {0};
    int front = g->n - 1;
    int right = g->n - 1;
    int back = 0;
    int left = 0;
    int apples = g->k;
    int tail = 0;
    int head = 1;
    int t = 0;
    for (int i = 0; i < apples; i++) {
        ax[i] = g->col[i] - 1;
        ay[i] = g->row[i] - 1;
    }
    while (front > 0) {
        t++;
        for (int i = tail; i < head - 3; i++) {
            if (y[i] == 0 && y[i + 1] == 0) {
                if (x[i] == 1 || x[i + 1] == 1)
                    return t;
            } else if (y[i] < y[i + 1]) {
                if (x[i] == 1 && y[i] <= 0 && y[i + 1] >= 0)
                    return t;
            } else if (y[i] > y[i + 1]) {
                if (x[i] == 1 && y[i] >= 0 && y[i + 1] <= 0)
                    return t;
            }
        }
        front--;
        back++;
        for (int i = tail; i < head; i++)
            x[i]--;
        int meal = -1;
        for (int i = 0; i < apples; i++) {
            ax[i]--;
            if (ax[i] == 0 && ay[i] == 0)
                meal = i;
        }
        if (meal >= 0) {
            apples--;
            ax[meal] = ax[apples];
            ay[meal] = ay[apples];
        } else if (tail == head - 1) {
            x[tail]++;
        } else {
            if (x[tail] == x[tail + 1] && y[tail] == y[tail + 1])
                tail++;
            if (x[tail] < x[tail + 1])
                x[tail]++;
            else if (x[tail] > x[tail + 1])
                x[tail]--;
            else if (y[tail] < y[tail + 1])
                y[tail]++;
            else
                y[tail]--;
            if (tail < head - 1 && x[tail] == x[tail + 1] && y[tail] == y[tail + 1])
                tail++;
        }
        if (head > g->l || g->when[head - 1] != t)
            continue;
        int keep = front;
        if (g->turn[head - 1] == 'D') {
            front = right;
            right = back;
            back = left;
            left = keep;
            for (int i = 0; i < apples; i++) {
                keep = ax[i];
                ax[i] = ay[i];
                ay[i] = -keep;
            }
            for (int i = tail; i < head; i++) {
                keep = x[i];
                x[i] = y[i];
                y[i] = -keep;
            }
        } else {
            front = left;
            left = back;
            back = right;
            right = keep;
            for (int i = 0; i < apples; i++) {
                keep = ay[i];
                ay[i] = ax[i];
                ax[i] = -keep;
            }
            for (int i = tail; i < head; i++) {
                keep = y[i];
                y[i] = x[i];
                x[i] = -keep;
            }
        }
        head++;
    }
    return t + 1;
}
