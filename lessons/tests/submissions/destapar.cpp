// The task destapar, by opening around the zeros until nothing changes.
#include <iostream>
#include <set>
#include <string>
#include <utility>

using Place = std::pair<int, int>;

static int near(const std::set<Place>& places, Place at) {
    int count = 0;
    for (int it = 0; it < 9; it++) {
        count += static_cast<int>(places.count({at.first - 1 + it / 3, at.second - 1 + it % 3}));
    }
    return count;
}

int main() {
    std::set<Place> mines, safe, open, zeros;
    int height = 0, width = 0;
    for (std::string row; std::getline(std::cin, row) && !row.empty();) {
        height++;
        width = 0;
        for (char cell : row) {
            (cell == '*' ? mines : safe).insert({height, ++width});
        }
    }
    bool lost = false;
    for (Place move; !lost && open != safe && std::cin >> move.first >> move.second;) {
        lost = mines.count(move) > 0;
        for (bool grew = true; grew;) {
            grew = false;
            for (const Place& at : safe) {
                if ((at == move || near(zeros, at) > 0) && open.insert(at).second && near(mines, at) == 0) {
                    grew = zeros.insert(at).second;
                }
            }
        }
    }
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            const char shut = lost && mines.count({y, x}) ? '*' : '#';
            std::cout << (open.count({y, x}) ? static_cast<char>('0' + near(mines, {y, x})) : shut);
        }
        std::cout << '\n';
    }
    std::cout << (lost ? "Has perdido." : open == safe ? "Has ganado." : "Sigue la partida.");
}
