{% if explanation %}// Wrong on purpose. {{ explanation }}
{% if score is not none %}// @EXPECTED_SCORE@: {{ score }}
{% endif -%}
{% endif -%}
#include <deque>
#include <iostream>
#include <set>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;

int main() {
    int n, count;
    std::set<Cell> apples;
    for (std::cin >> n >> count; count > 0; count--) {
        Cell apple;
        std::cin >> apple.first >> apple.second;
        apples.insert(apple);
    }
    std::vector<int> quarters({{ MAX_SECOND if mistake == "turn-table-too-small" else MAX_SECOND + 1 }});
    for (std::cin >> count; count > 0; count--) {
        int x;
        char letter;
        std::cin >> x >> letter;
        quarters.at(x) += letter == 'D' ? 1 : 3;
    }

    const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    Cell head(1, 1);
    std::deque<Cell> body(1, head);
    std::set<Cell> covered;
{%- if mistake != "start-cell-unmarked" %}
    covered.insert(head);
{%- endif %}
    int second = 0, heading = 0;
    while (true) {
        second++;
        head.first += down[heading];
        head.second += right[heading];
        if (head.first < 1 || head.first > n || head.second < 1 || head.second > n) break;
        if (covered.count(head){{ " && head != body.front()" if mistake == "tail-moves-first" else "" }}) break;
        if (!apples.{{ "count" if mistake == "apple-stays" else "erase" }}(head)) {
            covered.erase(body.front());
            body.pop_front();
        }
        covered.insert(head);
        body.push_back(head);
        heading = (heading + quarters[second]) % 4;
    }
    std::cout << second << "\n";
}
