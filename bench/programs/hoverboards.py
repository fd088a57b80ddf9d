import sys

# Each side of a loop: its glyph, the step along it, and the step onto the next side.
SIDES = [
    ("_", (1, 0), (1, 0)),
    ("/", (1, 1), (0, 1)),
    ("\\", (-1, 1), (-1, 1)),
    ("_", (-1, 0), (-1, -1)),
    ("/", (-1, -1), (0, -1)),
    ("\\", (1, -1), (1, 0)),
]


def ride(course, actions, drawing):
    """Rides the course for one participant. Fills in the drawing, and returns the score.

    course[row][column] and drawing[row][column] are characters, and row 0 is the lowest.
    actions.get(column) is None, or a kind and a length, such as ("jump", 3) or ("loop", 0).
    """
    score = 0

    x, y, last = 0, 0, len(course[0]) - 1

    def at(column, row):
        return course[row][column] if 0 <= row < len(course) and 0 <= column <= last else None

    def visit(glyph):
        nonlocal score
        drawing[y][x] = glyph
        score += y

    while x < last:
        if at(x, y) == " ":
            while y > 0 and at(x, y) != "_":
                y -= 1
        kind, length = actions.get(x) or (None, 0)
        if kind == "loop":
            start, side = (x, y), 0
            while True:
                glyph, along, turn = SIDES[side]
                visit(glyph)
                turns = y == start[1] if side == 5 else at(x + turn[0], y + turn[1]) == SIDES[side + 1][0]
                step = turn if turns else along
                x, y, side = x + step[0], y + step[1], (side + turns) % 6
                if (x, y) == start:
                    break
        visit(drawing[y][x] if drawing[y][x] in "/\\" else "_")
        x += 1
        if kind == "jump":
            y += 1
            for _ in range(min(length, last - x)):
                visit(".")
                x += 1
        while kind == "ramp_up" and at(x, y) == "/":
            visit("/")
            x, y = x + 1, y + 1
        while kind == "ramp_down" and "\\" in (at(x, y - 1), at(x, y)):
            y -= at(x, y - 1) == "\\"
            visit("\\")
            x += 1
    visit("|")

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
