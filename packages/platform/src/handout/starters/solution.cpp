#include <iostream>
#include <string>
#include <vector>

const int TILES = 10;

// A cell is a string, because the coin takes two bytes. Compare it like this: sky[tile] == "°"
using Row = std::vector<std::string>;

// Plays one level, and returns the sentence that says how the game ended.
std::string play(Row sky, Row ground, const std::string& inputs) {
    int score = 0;
    bool completed = false;

    for (char move : inputs) {
        // TODO: play this move, and stop when the game ends.
    }

    std::string ending = completed ? "Level completed" : "Game over";
    return ending + "! Your score: " + std::to_string(score) + "!";
}

// Returns the next string in the line of JSON, without its quotes.
std::string readString() {
    std::string skipped, text;
    std::getline(std::cin, skipped, '"');
    std::getline(std::cin, text, '"');
    return text;
}

int main() {
    Row sky(TILES), ground(TILES);
    readString();  // the key "level"
    for (std::string& cell : sky) cell = readString();
    for (std::string& cell : ground) cell = readString();
    readString();  // the key "inputs"
    std::cout << play(sky, ground, readString()) << "\n";
}
