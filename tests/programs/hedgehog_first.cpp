// Wrong: it moves before the flood, and never looks back.
#include <iostream>
#include <set>
#include <string>

using Cell = std::pair<int, int>;

int main() {
    int rows, columns;
    std::cin >> rows >> columns;
    std::set<Cell> dry, seen, here, water, den;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            char symbol;
            std::cin >> symbol;
            if (symbol == '.' || symbol == 'S') dry.insert({r, c});
            if (symbol != '.' && symbol != 'X') (symbol == 'S' ? here : symbol == '*' ? water : den).insert({r, c});
        }
    auto around = [](const std::set<Cell>& cells) {
        std::set<Cell> next;
        for (auto [r, c] : cells) next.insert({{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}});
        return next;
    };
    seen = here;
    for (int second = 1; !here.empty(); second++) {
        std::set<Cell> moved, flooded;
        for (Cell cell : around(here)) {
            if (den.count(cell)) return std::cout << second << '\n', 0;
            if (dry.count(cell) && seen.insert(cell).second) moved.insert(cell);
        }
        for (Cell cell : around(water))
            if (dry.erase(cell)) flooded.insert(cell);
        here = moved, water = flooded;
    }
    std::cout << "KAKTUS\n";
}
