#include <iostream>
using namespace std;

struct Part {
    int x;
    int y;
};

Part s[200];
int len = 1;
bool apple[101][101];
char cmd[10201];
int n;

bool isDead(int x, int y)
{
    if (x < 1 || x > n || y < 1 || y > n)
        return true;
    for (int i = 0; i < len; i++)
    {
        if (s[i].x == x && s[i].y == y)
            return true;
    }
    return false;
}

void follow(int x, int y)
{
    for (int i = 1; i < len; i++)
    {
        s[i] = s[i - 1];
    }
    s[0].x = x;
    s[0].y = y;
}

int main()
{
    int k, l;
    cin >> n >> k;
    for (int i = 0; i < k; i++)
    {
        int x, y;
        cin >> y >> x;
        apple[y][x] = true;
    }
    cin >> l;
    for (int i = 0; i < l; i++)
    {
        int t;
        cin >> t;
        cin >> cmd[t];
    }

    int mx[] = {1, 0, -1, 0};
    int my[] = {0, 1, 0, -1};
    int d = 0, result = 0;
    s[0].x = s[0].y = 1;

    while (true)
    {
        result++;
        int x = s[0].x + mx[d];
        int y = s[0].y + my[d];
        if (isDead(x, y))
            break;
        if (apple[y][x])
        {
            apple[y][x] = false;
            len++;
        }
        follow(x, y);

        if (cmd[result] == 'D')
            d = d == 3 ? 0 : d + 1;
        else if (cmd[result] == 'L')
            d = d == 0 ? 3 : d - 1;
    }
    cout << result << endl;
}
