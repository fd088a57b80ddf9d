# Platform's function as a solver would write it in Python. `games check` is timed on it.
COINS = {"°": 25, "%": 50}


def eda_platform(level, inputs):
    sky, ground = level
    coins = {tile: COINS.get(cell, 0) for tile, cell in enumerate(sky)}
    at = score = 0
    for move in inputs:
        if move != "F":
            score += coins.pop(at if move == "U" else at + 1, 0)
        at += "UFJ".index(move)
        if at < len(ground) and ground[at] in " !":
            return f"Game over! Your score: {score}!"
        if at >= len(ground) - 1:
            break
    return f"Level completed! Your score: {score}!"
