#include <iostream>
#include <sstream>
#include <string>

int main() {
    std::string line;
    std::cin >> line;
    std::istringstream entities(line);

    int points = 0;
    int livesGained = 0;

    std::string entity;
    while (std::getline(entities, entity, ',')) {
        // TODO: apply the rules to this entity, such as "Dot" or "VulnerableGhost".
    }

    std::cout << "Total points: " << points << "\n";
    std::cout << "Lives gained: " << livesGained << "\n";
}
