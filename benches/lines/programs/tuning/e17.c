#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

typedef struct node {
	int row, col;
	struct node* next;
} Node;

Node* head, * tail;
int field[102][102];

void addHead(int row, int col) {
	Node* p = (Node*)malloc(sizeof(Node));
	p->row = row;
	p->col = col;
	p->next = NULL;
	if (head == NULL) tail = p;
	else head->next = p;
	head = p;
	field[row][col] = 9;
}

void cutTail() {
	Node* p = tail;
	field[p->row][p->col] = 0;
	tail = p->next;
	free(p);
}

int main() {
	int n, k, l, a, b;
	int sec[101] = { 0 };
	char ch[101] = { 0 };
	int move[4][2] = { {0,1},{1,0},{0,-1},{-1,0} };
	scanf("%d", &n);
	for (int i = 0; i <= n + 1; i++)
		field[0][i] = field[i][0] = field[n + 1][i] = field[i][n + 1] = 9;
	scanf("%d", &k);
	for (int i = 0; i < k; i++) {
		scanf("%d %d", &a, &b);
		field[a][b] = 1;
	}
	scanf("%d", &l);
	for (int i = 0; i < l; i++) {
		scanf("%d", &sec[i]);
		scanf("%c", &ch[i]);
	}

	int count = 0, now = 0, look = 0;
	addHead(1, 1);
	while (1) {
		count++;
		a = head->row + move[look][0];
		b = head->col + move[look][1];
		int what = field[a][b];
		if (what == 9) break;
		addHead(a, b);
		if (what != 1) cutTail();
		if (sec[now] == count) {
			if (ch[now] == 'L') look = (look + 3) % 4;
			else look = (look + 1) % 4;
			now++;
		}
	}
	printf("%d", count);
	return 0;
}
