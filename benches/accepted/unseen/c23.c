#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdbool.h>
#include <malloc.h>
#include <math.h>

typedef struct Node { int r, c; struct Node *next; } Node;
typedef enum { EMPTY, APPLE, BODY } Cell;

static Node *create(int r, int c) {
    Node *p = (Node *)malloc(sizeof(Node));
    if (p == NULL) exit(EXIT_FAILURE);
    *p = (Node){ .r = r, .c = c, .next = NULL };
    return p;
}

int main(int argc, char *argv[]) {
    char line[64], turn[10300] = {0};
    int n = atoi(fgets(line, sizeof line, stdin));
    Cell **board = malloc(n * sizeof *board);
    for (int i = 0; i < n; i++) board[i] = calloc(n, sizeof(Cell));
    for (int k = atoi(fgets(line, sizeof line, stdin)); k > 0; k--) {
        int r, c;
        sscanf(fgets(line, sizeof line, stdin), "%d %d", &r, &c);
        board[r - 1][c - 1] = APPLE;
    }
    for (int l = atoi(fgets(line, sizeof line, stdin)); l > 0; l--) {
        int x = atoi(strtok(fgets(line, sizeof line, stdin), " "));
        turn[x] = strtok(NULL, " \r\n")[0];
    }
    Node *head = create(0, 0), *tail = head;
    int dr = 0, dc = 1, time = 0;
    board[0][0] = BODY;
    while (true) {
        int r = head->r + dr, c = head->c + dc, old = dr;
        time++;
        if (r < 0 || c < 0 || r >= n || c >= n || board[r][c] == BODY) break;
        head->next = create(r, c);
        head = head->next;
        if (board[r][c] == EMPTY) {
            Node *del = tail;
            board[del->r][del->c] = EMPTY;
            tail = tail->next;
            free(del);
        }
        board[r][c] = BODY;
        if (turn[time] == 'D') dr = dc, dc = -old;
        if (turn[time] == 'L') dr = -dc, dc = old;
    }
    fprintf(stdout, "%d\n", time);
    for (int i = 0; i < n; i++) free(board[i]);
    free(board);
    return EXIT_SUCCESS;
}
