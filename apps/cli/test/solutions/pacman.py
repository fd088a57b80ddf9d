FOOD = {"Dot": 10, "Cherry": 100, "Strawberry": 300, "Orange": 500, "Apple": 700,
        "Melon": 1000, "Galaxian": 2000, "Bell": 3000, "Key": 5000}

points, deaths, ghost = 5000, 0, 200
for name in input().split(","):
    if deaths == 3 + points // 10000:
        break
    if name == "InvincibleGhost":
        deaths += 1
    elif name == "VulnerableGhost":
        points += ghost
        ghost = min(2 * ghost, 1600)
    else:
        points += FOOD[name]
print("Total points:", points)
print("Lives gained:", points // 10000)
