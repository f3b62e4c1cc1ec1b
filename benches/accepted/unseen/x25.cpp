#include <iostream>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

#ifdef BOJ
istream& in = cin;
#else
ifstream in("input.txt");
#endif

vector<string> split() {
    string line, word;
    getline(in, line);
    stringstream ss(line);
    vector<string> ret;
    while (ss >> word) ret.push_back(word);
    return ret;
}

int main(int argc, const char * argv[]) {
    // insert code here...
    int n = stoi(split()[0]);
    vector<string> board(n, string(n, '.'));
    for (int k = stoi(split()[0]); k > 0; k--) {
        vector<string> v = split();
        board[stoi(v[0]) - 1][stoi(v[1]) - 1] = 'A';
    }
    vector<string> turn(10300);
    for (int l = stoi(split()[0]); l > 0; l--) {
        vector<string> v = split();
        turn[atoi(v[0].c_str())] = v[1];
    }
    vector<vector<int>> snake(1, vector<int>(2, 0));
    board[0][0] = 'S';
    string dir = "RDLU";
    int sec = 1;
    for (;; sec++) {
        int r = snake.back()[0] + (dir[0] == 'D') - (dir[0] == 'U');
        int c = snake.back()[1] + (dir[0] == 'R') - (dir[0] == 'L');
        if (r < 0 or c < 0 or r >= n or c >= n or board[r][c] == 'S') break;
        if (board[r][c] != 'A') {
            board[snake[0][0]][snake[0][1]] = '.';
            snake.erase(snake.begin());
        }
        board[r][c] = 'S';
        snake.push_back({r, c});
        if (turn[sec] == "D") dir = dir.substr(1) + dir[0];
        else if (turn[sec] == "L") dir = dir[3] + dir.substr(0, 3);
    }
    cout << to_string(sec) << flush;
    return 0;
}
