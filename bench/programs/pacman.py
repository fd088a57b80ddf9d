# Pac-Man as a whole program in Python. `games check` is timed on it.
FOOD = dict(Dot=10, Cherry=100, Strawberry=300, Orange=500, Apple=700, Melon=1000, Galaxian=2000, Bell=3000, Key=5000)

points, lost, ghost = 5000, 0, 200
for entity in input().split(","):
    points += FOOD.get(entity, 0)
    if entity == "VulnerableGhost":
        points, ghost = points + ghost, min(1600, 2 * ghost)
    lost += entity == "InvincibleGhost"
    if lost == 3 + points // 10000:
        break
print(f"Total points: {points}\nLives gained: {points // 10000}")
