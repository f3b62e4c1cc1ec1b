#include <iostream>
#include <map>
#include <vector>
using namespace std;

struct Vec {
    int y, x;
    Vec operator+(const Vec& o) const { return {y + o.y, x + o.x}; }
    bool operator==(const Vec& o) const { return y == o.y && x == o.x; }
};

struct Snake {
    vector<Vec> parts = {{1, 1}};
    Vec heading = {0, 1};
};

int boardSize;
bool hasApple[101][101];
map<int, char> schedule;

void readInput() {
    int appleCount, turnCount;
    cin >> boardSize >> appleCount;
    for (int i = 0; i < appleCount; i++) {
        int y, x;
        cin >> y >> x;
        hasApple[y][x] = true;
    }
    cin >> turnCount;
    for (int i = 0; i < turnCount; i++) {
        int second;
        cin >> second;
        cin >> schedule[second];
    }
}

bool collides(const Snake& snake, Vec p) {
    for (const Vec& part : snake.parts) {
        if (part == p) return true;
    }
    return p.y <= 0 || p.x <= 0 || p.y > boardSize || p.x > boardSize;
}

void turnRight(Snake& snake) {
    snake.heading = {snake.heading.x, -snake.heading.y};
}

void turnLeft(Snake snake) {
    snake.heading = {-snake.heading.x, snake.heading.y};
}

bool moveForward(Snake& snake) {
    Vec next = snake.parts.back() + snake.heading;
    if (collides(snake, next)) return false;
    snake.parts.push_back(next);
    if (!hasApple[next.y][next.x]) snake.parts.erase(snake.parts.begin());
    hasApple[next.y][next.x] = false;
    return true;
}

int main() {
    readInput();
    Snake snake;
    int second = 1;
    for (; moveForward(snake); second++) {
        auto it = schedule.find(second);
        if (it == schedule.end()) continue;
        if (it->second == 'L') turnLeft(snake);
        else turnRight(snake);
    }
    cout << second << endl;
    return 0;
}
