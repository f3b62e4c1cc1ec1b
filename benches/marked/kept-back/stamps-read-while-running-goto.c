// time stamps, turns read while running, pasted last run and goto
#include <stdio.h>

int v[100][100];
int ap[100][100];

int main() {
    int n, k, l, i, a, b;
    int p = 0, q = 0, dp = 0, dq = 1;
    int res = 0, body = 1, tmp;
    char op;
    scanf("%d %d", &n, &k);
    for (i = 0; i < k; i++) {
        scanf("%d %d", &a, &b);
        ap[a - 1][b - 1] = 1;
    }
    v[0][0] = 1;
    scanf("%d", &l);
    for (i = 0; i < l; i++) {
        scanf("%d %c", &a, &op);
        while (res < a) {
            res++;
            p += dp;
            q += dq;
            //@ fprintf(stderr, "HEAD %d %d\n", p + 1, q + 1);
            if (p < 0 || q < 0 || p >= n || q >= n)
                goto END;
            if (v[p][q] > res - body)
                goto END;
            body += ap[p][q];
            ap[p][q] = 0;
            v[p][q] = res + 1;
        }
        tmp = dp;
        if (op == 'D') {
            dp = dq;
            dq = -tmp;
        } else {
            dp = -dq;
            dq = tmp;
        }
    }
    while (1) {
        res++;
        p += dp;
        q += dq;
        //@ fprintf(stderr, "HEAD %d %d\n", p + 1, q + 1);
        if (p < 0 || q < 0 || p >= n || q >= n)
            break;
        if (v[p][q] > res - body)
            break;
        body += ap[p][q];
        ap[p][q] = 0;
        v[p][q] = res + 1;
    }
END:
    printf("%d\n", res);
    return 0;
}
