#include <iostream>
#include <map>
#include <string>
#include <vector>

// In grid[row][column], row 0 is the lowest.
using Grid = std::vector<std::string>;

struct Action {
    std::string kind;  // "ramp_up", "ramp_down", "loop" or "jump"
    int length = 0;    // the length of a jump
};

struct Participant {
    std::string name;
    std::map<int, Action> actions;  // by column
};

// Rides the course for one participant. Fills in the drawing, and returns the score.
int ride(const Grid& course, std::map<int, Action> actions, Grid& drawing) {
    int score = 0;

    // TODO: follow the rider from column 0, row 0 to the finish line.

    return score;
}

std::vector<Participant> readParticipants() {
    std::vector<Participant> participants;
    std::string word;
    while (std::cin >> word) {
        if (word == "Participant") {
            participants.emplace_back();
            std::cin >> participants.back().name;
        } else {
            int column;
            Action action;
            std::cin >> column >> action.kind;
            if (action.kind == "jump") std::cin >> action.length;
            participants.back().actions[column] = action;
        }
    }
    return participants;
}

int main() {
    std::string line;
    std::getline(std::cin, line);
    int height = std::stoi(line);
    Grid course(height);
    for (int row = height - 1; row >= 0; row--) std::getline(std::cin, course[row]);

    for (const Participant& participant : readParticipants()) {
        Grid drawing(height, std::string(course[0].size(), ' '));
        int score = ride(course, participant.actions, drawing);
        for (int row = height - 1; row >= 0; row--) std::cout << drawing[row] << "\n";
        std::cout << participant.name << " score is " << score << "\n";
    }
}
