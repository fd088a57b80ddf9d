import json


def eda_platform(level, inputs):
    """Plays one level, and returns the sentence that says how the game ended.

    level is two lists of 10 cells: the sky, then the ground.
    inputs is a string of 10 moves, such as "JFUJFUJUFF".
    """
    sky, ground = level
    score = 0
    completed = False

    for move in inputs:
        # TODO: play this move, and stop when the game ends.
        pass

    ending = "Level completed" if completed else "Game over"
    return f"{ending}! Your score: {score}!"


# An online judge runs this file as a program. These lines read its input, and print the function's answer.
if __name__ == "__main__":
    case = json.loads(input())
    print(eda_platform(case["level"], case["inputs"]))
