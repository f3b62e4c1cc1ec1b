#include <bits/stdc++.h>
using namespace std;

const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};
int n, k, l, a[104][104], visited[104][104], ret;
vector<pair<int, int>> v;
queue<pair<int, int>> q;

int main(){
	cin >> n >> k;
	for(int i = 0; i < k; i++){
		int y, x; cin >> y >> x;
		a[--y][--x] = 1;
	}
	cin >> l;
	for(int i = 0; i < l; i++){
		int t; char c; cin >> t >> c;
		v.push_back({t, c == 'D' ? 1 : 3});
	}
	v.push_back({20000, 0});

	int y = 0, x = 0, dir = 1;
	q.push({0, 0});
	visited[0][0] = 1;
	for(auto it : v){
		while(ret < it.first){
			ret++;
			int ny = y + dy[dir];
			int nx = x + dx[dir];
			if(ny < 0 || nx < 0 || ny >= n || nx >= n || visited[ny][nx]){
				break;
			}
			if(a[ny][nx]) a[ny][nx] = 0;
			else{
				visited[q.front().first][q.front().second] = 0;
				q.pop();
			}
			visited[ny][nx] = 1;
			q.push({ny, nx});
			y = ny; x = nx;
		}
		dir = (dir + it.second) % 4;
	}
	cout << ret << '\n';
	return 0;
}
