#include <algorithm>
#include <iostream>
#include <map>
#include <string>

int main() {
  std::map<std::string, int> food{{"Dot", 10},     {"Cherry", 100},    {"Strawberry", 300}, {"Orange", 500}, {"Apple", 700},
                                  {"Melon", 1000}, {"Galaxian", 2000}, {"Bell", 3000},      {"Key", 5000}};
  int points = 5000, deaths = 0, ghost = 200;
  for (std::string name; deaths < 3 + points / 10000 && std::getline(std::cin, name, ',');) {
    name.erase(name.find_last_not_of('\n') + 1);
    if (name == "InvincibleGhost") {
      deaths++;
    } else if (name == "VulnerableGhost") {
      points += ghost;
      ghost = std::min(2 * ghost, 1600);
    } else {
      points += food.at(name);
    }
  }
  std::cout << "Total points: " << points << "\nLives gained: " << points / 10000 << "\n";
}
