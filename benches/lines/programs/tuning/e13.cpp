#include <bits/stdc++.h>
using namespace std;
#define X first
#define Y second

int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};
int board[103][103];
int n, k, l;

bool OOB(int x, int y){
  return x < 1 || x > n || y < 1 || y > n;
}

int main(void){
  ios::sync_with_stdio(0);
  cin.tie(0);
  cin >> n >> k;
  for(int i = 0; i < k; i++){
    int a, b; cin >> a >> b;
    board[a][b] = 2;
  }
  cin >> l;
  vector<pair<int,char>> v(l);
  for(auto& p : v) cin >> p.X >> p.Y;
  v.push_back({20000, 'D'});

  queue<pair<int,int>> Q;
  Q.push({1, 1});
  board[1][1] = 1;
  int t = 0, dir = 0;
  for(auto p : v){
    while(t < p.X){
      t++;
      int nx = Q.back().X + dx[dir];
      int ny = Q.back().Y + dy[dir];
      if(OOB(nx, ny) || board[nx][ny] == 1) break;
      Q.push({nx, ny});
      if(board[nx][ny] == 0){
        board[Q.front().X][Q.front().Y] = 0;
        Q.pop();
      }
      board[nx][ny] = 1;
    }
    if(p.Y == 'L') dir = (dir + 3) % 4;
    else dir = (dir + 1) % 4;
  }
  cout << t;
}
