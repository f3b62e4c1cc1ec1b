#include <iostream>
#include <sstream>
#include <fstream>
#include <string>
#include <vector>
#include <unordered_set>
#include <unordered_map>
#include <algorithm>
#include <stdexcept>
using namespace std;

vector<string> split(const string& s, char delim = ' ') {
    vector<string> ret;
    stringstream ss(s);
    for (string tok; getline(ss, tok, delim);) ret.push_back(tok);
    return ret;
}

int main() {
    ifstream file("input.txt");
    if (file.is_open()) cin.rdbuf(file.rdbuf()); // 로컬에서는 파일로 입력
    auto line = [] { string s; getline(cin >> ws, s); return s; };
    int n = stoi(line());
    unordered_set<string> apples;
    for (int k = stoi(line()); k > 0; --k) { auto v = split(line()); apples.emplace(v[0] + "," + v[1]); }
    unordered_map<int, string> turns;
    for (int l = stoi(line()); l > 0; --l) { auto v = split(line()); turns[stoi(v.at(0))] = v.at(1); }
    vector<string> snake = {"1,1"s};
    int r = 1, c = 1, d = 0, sec = 0;
    while (true) {
        sec++;
        switch (d) {
            case 0: c++; break;
            case 1: r++; break;
            case 2: c--; break;
            default: r--;
        }
        string key = to_string(r) + "," + to_string(c);
        if (clamp(r, 1, n) != r || clamp(c, 1, n) != c) break;
        if (any_of(snake.begin(), snake.end(), [&](const auto& s) { return s == key; })) break;
        snake.push_back(key);
        if (apples.erase(key) == 0) snake.erase(snake.begin());
        if (turns.count(sec)) d = (d + (turns[sec][0] == 'D' ? 1 : 3)) % 4;
    }
    ostringstream out;
    out << sec << '\n';
    cout << out.str() << flush;
    return 0;
}
