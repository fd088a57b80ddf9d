import sys


def ride(course, actions, drawing):
    """Rides the course for one participant. Fills in the drawing, and returns the score.

    course[row][column] and drawing[row][column] are characters, and row 0 is the lowest.
    actions.get(column) is None, or a kind and a length, such as ("jump", 3) or ("loop", 0).
    """
    score = 0

    # TODO: follow the rider from column 0, row 0 to the finish line.

    return score


def main():
    lines = sys.stdin.read().splitlines()
    height = int(lines[0])
    course = list(reversed(lines[1 : height + 1]))

    participants = []
    for line in lines[height + 1 :]:
        words = line.split(" ")
        if words[0] == "Participant":
            actions = {}
            participants.append((words[1], actions))
        elif words[0] == "Action":
            length = int(words[3]) if words[2] == "jump" else 0
            actions[int(words[1])] = (words[2], length)

    for name, actions in participants:
        drawing = [[" "] * len(row) for row in course]
        score = ride(course, actions, drawing)
        for row in reversed(drawing):
            print("".join(row))
        print(f"{name} score is {score}")


if __name__ == "__main__":
    main()
