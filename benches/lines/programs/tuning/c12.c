#include <stdbool.h>
#include <stdio.h>

typedef struct { int y, x; } Pos;
typedef struct { int when; char side; } Order;

static int boardSize, appleCount, orderCount, length = 1;
static Pos apples[100], body[110] = {{1, 1}};
static Order orders[100];

static bool same(Pos a, Pos b) {
    return a.y == b.y && a.x == b.x;
}

static bool isBlocked(Pos p) {
    if (p.y < 1 || p.x < 1 || p.y > boardSize || p.x > boardSize) return true;
    for (int i = 0; i < length; i++) {
        if (same(body[i], p)) return true;
    }
    return false;
}

static bool takeApple(Pos p) {
    for (int i = 0; i < appleCount; i++) {
        if (same(apples[i], p)) {
            apples[i] = apples[--appleCount];
            return true;
        }
    }
    return false;
}

static void crawl(Pos head) {
    for (int i = 1; i < length; i++) {
        body[i] = body[i - 1];
    }
    body[0] = head;
}

static Pos steer(Pos v, int now) {
    for (int i = 0; i < orderCount; i++) {
        if (orders[i].when != now) continue;
        return orders[i].side == 'D' ? (Pos){v.x, -v.y} : (Pos){-v.x, v.y};
    }
    return v;
}

static void readInput(void) {
    scanf("%d %d", &boardSize, &appleCount);
    for (int i = 0; i < appleCount; i++) scanf("%d %d", &apples[i].y, &apples[i].x);
    scanf("%d", &orderCount);
    for (int i = 0; i < orderCount; i++) scanf("%d %c", &orders[i].when, &orders[i].side);
}

int main(void) {
    readInput();
    Pos velocity = {0, 1};
    int now = 1;
    while (true) {
        Pos next = {body[0].y + velocity.y, body[0].x + velocity.x};
        if (isBlocked(next)) break;
        if (takeApple(next)) length++;
        crawl(next);
        velocity = steer(velocity, now);
        now++;
    }
    printf("%d\n", now);
    return 0;
}
