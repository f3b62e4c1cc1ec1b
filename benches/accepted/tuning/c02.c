#include <stdio.h>
#include <stdlib.h>
#include <stdbool.h>
#include <string.h>
#include <malloc.h>
#include <memory.h>

typedef struct Node { int r, c; struct Node *next; } Node;
typedef enum { RIGHT, DOWN, LEFT, UP } Dir;

Node *newNode(int r, int c) {
    Node *p = (Node *)malloc(sizeof(Node));
    *p = (Node){ .r = r, .c = c, .next = NULL };
    return p;
}

bool contains(const Node *p, int r, int c) {
    for (; p; p = p->next) if (p->r == r && p->c == c) return true;
    return false;
}

int main() {
    char line[64];
    int n = atoi(fgets(line, sizeof line, stdin));
    int k = atoi(fgets(line, sizeof line, stdin));
    bool apple[n + 1][n + 1];
    memset(apple, 0, sizeof(apple));
    while (k--) {
        int r, c;
        fgets(line, sizeof line, stdin);
        sscanf(line, "%d%d", &r, &c);
        apple[r][c] = true;
    }
    char *turn = calloc(10200, 1);
    for (int l = atoi(fgets(line, sizeof line, stdin)); l > 0; l--) {
        fgets(line, sizeof line, stdin);
        int x = strtol(strtok(line, " "), NULL, 10);
        turn[x] = *strtok(NULL, " \r\n");
    }
    Node *head = newNode(1, 1), *tail = head;
    Dir d = RIGHT;
    for (int t = 1;; t++) {
        int r = head->r + (d == DOWN) - (d == UP), c = head->c + (d == RIGHT) - (d == LEFT);
        if (r < 1 || c < 1 || r > n || c > n || contains(tail, r, c)) {
            fprintf(stdout, "%d\n", t);
            free(turn);
            exit(EXIT_SUCCESS);
        }
        head->next = newNode(r, c);
        head = head->next;
        if (apple[r][c]) apple[r][c] = false;
        else { Node *old = tail; tail = tail->next; free(old); }
        if (turn[t]) d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
    }
}
