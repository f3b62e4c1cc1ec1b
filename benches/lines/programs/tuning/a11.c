#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
	int r, c;
	struct Node* next;
} Node;

Node* head;
Node* tail;
int apple[101][101];
int sec[101];
char rot[101];

int isBody(int r, int c) {
	Node* cur = tail;
	while (cur != NULL) {
		if (cur->r == r && cur->c == c) return 1;
		cur = cur->next;
	}
	return 0;
}

void addHead(int r, int c) {
	Node* node = (Node*)malloc(sizeof(Node));
	node->r = r;
	node->c = c;
	node->next = NULL;
	if (head == NULL) tail = node;
	else head->next = node;
	head = node;
}

void removeTail() {
	Node* old = tail;
	tail = tail->next;
	free(old);
}

int main(void) {
	int n, k, l, r, c;
	int mr[4] = { -1, 0, 1, 0 };
	int mc[4] = { 0, 1, 0, -1 };
	int d = 1, idx = 0, ans = 0;

	scanf("%d%d", &n, &k);
	for (int i = 0; i < k; i++) {
		scanf("%d%d", &r, &c);
		apple[r][c] = 1;
	}
	scanf("%d", &l);
	for (int i = 0; i < l; i++) {
		scanf("%d%c", &sec[i], &rot[i]);
	}

	addHead(1, 1);
	while (1) {
		ans++;
		r = head->r + mr[d];
		c = head->c + mc[d];
		if (r < 1 || r > n || c < 1 || c > n) break;
		if (isBody(r, c)) break;
		addHead(r, c);
		if (apple[r][c]) apple[r][c] = 0;
		else removeTail();

		if (idx < l && sec[idx] == ans) {
			if (rot[idx] == 'L') d = (d + 3) % 4;
			else if (rot[idx] == 'D') d = (d + 1) % 4;
			idx++;
		}
	}
	printf("%d\n", ans);
	return 0;
}
