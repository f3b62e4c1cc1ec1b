#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second
#define endl '\n'
int board[102][102];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};
int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0); cout.tie(0);
  int n, k, l;
  cin >> n >> k;
  while(k--){ int a, b; cin >> a >> b; board[a][b] = 2; }
  cin >> l;
  queue<pair<int,char>> q;
  while(l--){ int x; char c; cin >> x >> c; q.push({x, c}); }
  deque<pair<int,int>> dq = {{1, 1}};
  board[1][1] = 1;
  int dir = 0, t = 0;
  while(++t){
    int nx = dq.front().X + dx[dir], ny = dq.front().Y + dy[dir];
    if(nx < 1 or nx > n or ny < 1 or ny > n or board[nx][ny] == 1) break; // 벽 또는 몸
    if(!board[nx][ny]){ auto [x, y] = dq.back(); dq.pop_back(); board[x][y] = 0; }
    board[nx][ny] = 1;
    dq.emplace_front(nx, ny);
    if(!q.empty() && q.front().X == t){ dir = (dir + (q.front().Y == 'D' ? 1 : 3)) % 4; q.pop(); }
  }
  cout << t << endl;
}
