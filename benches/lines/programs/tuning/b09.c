#include <stdio.h>
#include <stdbool.h>

int N, K, L;
int appleR[100], appleC[100];
int when[100];
char how[100];
int bodyR[110], bodyC[110]; // 0번이 머리
int length = 1;

bool isGameOver(int r, int c) {
    if (r < 1 || c < 1 || r > N || c > N) return true;
    for (int i = 0; i < length; i++) {
        if (bodyR[i] == r && bodyC[i] == c) return true;
    }
    return false;
}

bool eatApple(int r, int c) {
    for (int i = 0; i < K; i++) {
        if (appleR[i] == r && appleC[i] == c) {
            appleR[i] = -1;
            return true;
        }
    }
    return false;
}

void moveSnake(int r, int c) {
    for (int i = 1; i < length; i++) {
        bodyR[i] = bodyR[i - 1];
        bodyC[i] = bodyC[i - 1];
    }
    bodyR[0] = r;
    bodyC[0] = c;
}

int main(void) {
    scanf("%d %d", &N, &K);
    for (int i = 0; i < K; i++) scanf("%d %d", &appleR[i], &appleC[i]);
    scanf("%d", &L);
    for (int i = 0; i < L; i++) scanf("%d %c", &when[i], &how[i]);

    bodyR[0] = bodyC[0] = 1;
    int vr = 0, vc = 1;
    int result = 0;

    while (true) {
        int r = bodyR[0] + vr;
        int c = bodyC[0] + vc;
        result++;
        if (isGameOver(r, c)) break;
        if (eatApple(r, c)) length++;
        moveSnake(r, c);

        for (int i = 0; i < L; i++) {
            if (when[i] != result) continue;
            int tmp = vr;
            if (how[i] == 'D') {
                vr = vc;
                vc = -tmp;
            } else {
                vr = -vc;
                vc = tmp;
            }
        }
    }
    printf("%d\n", result);
    return 0;
}
