// recursive go(), padded board, w is the row and h is the column
#include <cstdio>
#include <queue>
using namespace std;

int arr[103][103];
bool visited[103][103];
int rot[10201];
int mw[4] = {1, 0, -1, 0};
int mh[4] = {0, 1, 0, -1};
queue<int> st;
int result;

void go(int w, int h, int idx, int cost) {
    visited[w][h] = true;
    st.push(w * 1000 + h);
    idx = (idx + rot[cost] + 4) % 4;
    w = w + mw[idx];
    h = h + mh[idx];
    //@ fprintf(stderr, "HEAD %d %d\n", w, h);
    if (visited[w][h]) {
        result = cost + 1;
        return;
    }
    if (arr[w][h] == 1) {
        arr[w][h] = 0;
    } else {
        int top = st.front();
        st.pop();
        visited[top / 1000][top % 1000] = false;
    }
    go(w, h, idx, cost + 1);
}

int main() {
    int n, m, a, b;
    char c;
    scanf("%d %d", &n, &m);
    for (int i = 0; i <= n + 1; i++) {
        visited[0][i] = visited[n + 1][i] = true;
        visited[i][0] = visited[i][n + 1] = true;
    }
    for (int i = 0; i < m; i++) {
        scanf("%d %d", &a, &b);
        arr[a][b] = 1;
    }
    scanf("%d", &m);
    for (int i = 0; i < m; i++) {
        scanf("%d %c", &a, &c);
        rot[a] = (c == 'L') ? 1 : -1;
    }
    go(1, 1, 1, 0);
    printf("%d\n", result);
}
