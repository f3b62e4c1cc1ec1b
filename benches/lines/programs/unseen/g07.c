#include <stdio.h>

#define QSIZE 128

typedef struct {
    int r, c;
} Pos;

Pos queue[QSIZE];
int front, rear;
int map[102][102];
char turn[10201];

void enqueue(Pos p)
{
    queue[rear] = p;
    rear = (rear + 1) % QSIZE;
}

Pos dequeue(void)
{
    Pos p = queue[front];
    front++;
    return p;
}

int main(void)
{
    int dr[4] = {0, 1, 0, -1};
    int dc[4] = {1, 0, -1, 0};
    int n, k, l, i, a, b;
    int dir = 0, sec = 0;
    char ch;
    Pos head = {1, 1};

    scanf("%d %d", &n, &k);
    for (i = 0; i < k; i++) {
        scanf("%d %d", &a, &b);
        map[a][b] = 1;
    }
    scanf("%d", &l);
    for (i = 0; i < l; i++) {
        scanf("%d %c", &a, &ch);
        turn[a] = ch;
    }

    enqueue(head);
    map[1][1] = 2;
    while (1) {
        sec++;
        head.r += dr[dir];
        head.c += dc[dir];
        if (head.r < 1 || head.r > n || head.c < 1 || head.c > n)
            break;
        if (map[head.r][head.c] == 2)
            break;
        if (map[head.r][head.c] == 0) {
            Pos tail = dequeue();
            map[tail.r][tail.c] = 0;
        }
        map[head.r][head.c] = 2;
        enqueue(head);
        if (turn[sec] == 'D')
            dir = (dir + 1) % 4;
        else if (turn[sec] == 'L')
            dir = (dir + 3) % 4;
    }
    printf("%d\n", sec);
    return 0;
}
