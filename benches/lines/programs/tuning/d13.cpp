#include <cstdio>
#include <queue>
using namespace std;

struct Cell { int r, c; };
struct Order { int sec; char ch; };

int n;
bool isApple[101][101];
bool isSnake[101][101];
int mr[4] = { 0, -1, 0, 1 };
int mc[4] = { 1, 0, -1, 0 };
queue<Order> orders;

int simulate()
{
    queue<Cell> body;
    Cell head = { 1, 1 };
    body.push(head);
    int d = 0, elapsed = 0;

    while (1)
    {
        elapsed++;
        head.r += mr[d];
        head.c += mc[d];
        if (head.r <= 0 || head.c <= 0 || head.r > n || head.c > n) return elapsed;
        if (isSnake[head.r][head.c]) return elapsed;

        body.push(head);
        isSnake[head.r][head.c] = true;
        if (isApple[head.r][head.c])
        {
            isApple[head.r][head.c] = false;
            continue;
        }
        Cell tail = body.front();
        body.pop();
        isSnake[tail.r][tail.c] = false;

        if (!orders.empty() && orders.front().sec == elapsed)
        {
            d = (d + (orders.front().ch == 'L' ? 1 : 3)) % 4;
            orders.pop();
        }
    }
}

int main()
{
    int m;
    scanf("%d %d", &n, &m);
    for (int i = 0, r, c; i < m; i++)
    {
        scanf("%d %d", &r, &c);
        isApple[r][c] = true;
    }
    scanf("%d", &m);
    for (int i = 0; i < m; i++)
    {
        Order o;
        scanf("%d %c", &o.sec, &o.ch);
        orders.push(o);
    }
    printf("%d\n", simulate());
}
