#include <stdio.h>

struct point {
    int x;
    int y;
};

struct point queue[20000];
int front = 0, rear = 0;
int board[100][100];

void push(int x, int y) {
    queue[rear].x = x;
    queue[rear].y = y;
    rear++;
    board[y][x] = 1;
}

void pop() {
    board[queue[front].y][queue[front].x] = 0;
    front++;
}

int main() {
    int n, k, l, i;
    int when[100];
    char where[100][3];
    int x = 0, y = 0, dir = 0, t = 0;

    scanf("%d", &n);
    scanf("%d", &k);
    for (i = 0; i < k; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        board[a - 1][b - 1] = 2;
    }
    scanf("%d", &l);
    for (i = 0; i < l; i++) {
        scanf("%d %s", &when[i], where[i]);
    }

    push(0, 0);
    while (1) {
        t++;
        switch (dir) {
        case 0:
            x++;
            break;
        case 1:
            y++;
            break;
        case 2:
            x--;
            break;
        case 3:
            y--;
            break;
        }
        if (x < 0 || y < 0 || x >= n || y >= n) break;
        if (board[y][x] == 1) break;

        if (board[y][x] == 2) {
            push(x, y);
        } else {
            push(x, y);
            pop();
        }

        for (i = 0; i < l; i++) {
            if (when[i] == t) {
                if (where[i][0] == 'L')
                    dir = (dir - 1) % 4;
                else
                    dir = (dir + 1) % 4;
            }
        }
    }
    printf("%d\n", t);
    return 0;
}
