#include <stdio.h>
#define SIZE 100

typedef struct {
    int y, x;
} Pos;

Pos queue[SIZE];
int front, rear;
int board[101][101];
int when[101];
char how[101][2];

void push(Pos p) {
    queue[rear] = p;
    rear = (rear + 1) % SIZE;
    board[p.y][p.x] = -1;
}

void pop(void) {
    Pos p = queue[front];
    front = (front + 1) % SIZE;
    board[p.y][p.x] = 0;
}

int main(void) {
    const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
    int n, k, l;
    scanf("%d%d", &n, &k);
    for (int i = 0; i < k; i++) {
        int y, x;
        scanf("%d%d", &y, &x);
        board[y][x] = 1;
    }
    scanf("%d", &l);
    for (int i = 0; i < l; i++) scanf("%d%s", &when[i], how[i]);

    Pos head = {1, 1};
    int dir = 1, idx = 0, sec;
    push(head);
    for (sec = 1;; sec++) {
        head.y += dy[dir];
        head.x += dx[dir];
        if (head.y < 1 || head.y > n || head.x < 1 || head.x > n) break;
        int cell = board[head.y][head.x];
        if (cell == -1) break;
        push(head);
        if (cell == 0) pop();
        if (idx < l && when[idx] == sec) {
            dir = (dir + (how[idx][0] == 'D' ? 1 : 3)) % 4;
            idx++;
        }
    }
    printf("%d", sec);
    return 0;
}
