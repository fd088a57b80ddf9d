# A first attempt at Pac-Man. It has two mistakes: `games check pacman examples/pacman-solution.py` finds them.
FOOD = {"Dot": 10, "Cherry": 100, "Strawberry": 300, "Orange": 500, "Apple": 700,
        "Melon": 1000, "Galaxian": 2000, "Bell": 3000, "Key": 5000}

with open(r"C:\katas\moves.txt") as file:
    entities = file.read().split(",")

score, lives, gained, ghost = 5000, 3, 0, 200
for entity in entities:
    if entity == "InvincibleGhost":
        lives -= 1
    elif entity == "VulnerableGhost":
        score += ghost
        ghost *= 2
    else:
        score += FOOD[entity]
    if score > 10000 * (gained + 1):
        gained += 1
        lives += 1
    if lives == 0:
        break

print(f"Score: {score}, extra lives: {gained}")
input("Press Enter to quit")
