#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>

int map[102][102];  // 0 빈칸, 1 사과, 2 뱀
int way[102][102];
char turn[10001];
int dr[4] = { 0, 1, 0, -1 };
int dc[4] = { 1, 0, -1, 0 };

int main() {
    int N, K, L;
    scanf("%d %d", &N, &K);
    for (int i = 0; i < K; i++) {
        int r, c;
        scanf("%d %d", &r, &c);
        map[r][c] = 1;
    }
    scanf("%d", &L);
    for (int i = 0; i < L; i++) {
        int x;
        char c;
        scanf("%d %c", &x, &c);
        turn[x] = c;
    }

    int head_r = 1, head_c = 1;
    int tail_r = 1, tail_c = 1;
    int d = 0;
    int cnt = 0;
    map[1][1] = 2;

    while (1) {
        way[head_r][head_c] = d;
        head_r = head_r + dr[d];
        head_c = head_c + dc[d];
        cnt++;

        if (head_r < 1 || head_r > N || head_c < 1 || head_c > N) {
            break;
        }
        if (map[head_r][head_c] == 2) {
            break;
        }

        if (map[head_r][head_c] == 0) {
            map[tail_r][tail_c] = 0;
            tail_r = tail_r + dr[way[tail_r][tail_c]];
            tail_c = tail_c + dc[way[tail_r][tail_c]];
        }
        map[head_r][head_c] = 2;

        if (turn[cnt] == 'D') {
            d++;
            if (d > 3) d = 0;
        }
        else if (turn[cnt] == 'L') {
            d--;
            if (d < 0) d = 3;
        }
    }

    printf("%d", cnt);
    return 0;
}
