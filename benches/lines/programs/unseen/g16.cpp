#include <iostream>
#include <list>
#include <vector>

struct Point { int x, y; };
struct Command { int until; char side; };

enum Tile { EMPTY, APPLE, BODY, WALL };

std::vector<std::vector<Tile>> world;
std::list<Point> baam;
Point velocity = {1, 0};

bool crawl()
{
    Point p = {baam.front().x + velocity.x, baam.front().y + velocity.y};
    Tile tile = world[p.y][p.x];
    if (tile == WALL || tile == BODY)
        return false;
    world[p.y][p.x] = BODY;
    baam.push_front(p);
    if (tile == EMPTY)
    {
        world[baam.back().y][baam.back().x] = EMPTY;
        baam.pop_back();
    }
    return true;
}

int main()
{
    int size, count;
    std::cin >> size >> count;
    world.assign(size + 2, std::vector<Tile>(size + 2, EMPTY));
    for (int i = 0; i < size + 2; ++i)
        world[0][i] = world[size + 1][i] = world[i][0] = world[i][size + 1] = WALL;
    for (int i = 0; i < count; ++i)
    {
        int y, x;
        std::cin >> y >> x;
        world[y][x] = APPLE;
    }
    std::cin >> count;
    std::vector<Command> commands(count);
    for (Command& c : commands)
        std::cin >> c.until >> c.side;

    baam.push_back({1, 1});
    world[1][1] = BODY;
    int timer = 0;
    bool alive = true;

    for (const Command& c : commands)
    {
        while (timer < c.until)
        {
            ++timer;
            if (!crawl())
            {
                alive = false;
                break;
            }
        }
        if (c.side == 'D')
            velocity = Point{-velocity.y, velocity.x};
        else
            velocity = Point{velocity.y, -velocity.x};
    }
    while (alive)
    {
        ++timer;
        alive = crawl();
    }
    std::cout << timer << std::endl;
    return 0;
}
