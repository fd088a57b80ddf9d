def eda_platform(level, inputs):
    sky, ground = level
    at = score = 0
    for move in inputs:
        if move != "F":
            above = at + (move == "J")
            score += {"°": 25, "%": 50}.get(sky[above], 0)
            sky[above] = " "
        at += "UFJ".index(move)
        if at < len(ground) and ground[at] != "_":
            return f"Game over! Your score: {score}!"
        if at >= len(ground) - 1:
            return f"Level completed! Your score: {score}!"


print("My own test passes:", eda_platform([[" ", " "], ["_", "_"]], "F").startswith("Level"))
