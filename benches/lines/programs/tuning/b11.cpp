#include <iostream>
#include <deque>
#include <queue>
#define endl "\n"
#define MAX 101
using namespace std;

int N, K, L, Answer;
int MAP[MAX][MAX];
queue<pair<int, int>> Cmd;

int dx[] = { 0, 0, 1, -1 };
int dy[] = { 1, -1, 0, 0 };
// 동 서 남 북 기준, [0]은 왼쪽 [1]은 오른쪽
int Next_Dir[4][2] = { { 3, 2 }, { 2, 3 }, { 0, 1 }, { 1, 0 } };

void Input()
{
    cin >> N >> K;
    for (int i = 0; i < K; i++)
    {
        int x, y;
        cin >> x >> y;
        MAP[x][y] = 1;
    }
    cin >> L;
    for (int i = 0; i < L; i++)
    {
        int t;
        char c;
        cin >> t >> c;
        Cmd.push(make_pair(t, c == 'L' ? 0 : 1));
    }
}

void Solution()
{
    deque<pair<int, int>> DQ;
    DQ.push_back(make_pair(0, 0));
    MAP[0][0] = 2;
    int d = 0;

    while (1)
    {
        Answer++;
        int nx = DQ.front().first + dx[d];
        int ny = DQ.front().second + dy[d];

        if (nx < 0 || ny < 0 || nx >= N || ny >= N) return;
        if (MAP[nx][ny] == 2) return;

        if (MAP[nx][ny] == 0)
        {
            MAP[DQ.back().first][DQ.back().second] = 0;
            DQ.pop_back();
        }
        MAP[nx][ny] = 2;
        DQ.push_front(make_pair(nx, ny));

        if (Cmd.empty() == 0 && Cmd.front().first == Answer)
        {
            d = Next_Dir[d][Cmd.front().second];
            Cmd.pop();
        }
    }
}

int main(void)
{
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    Input();
    Solution();
    cout << Answer << endl;
    return 0;
}
