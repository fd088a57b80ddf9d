// A right Pac-Man program in each language. Each function adds to it: a statement to run at a Melon, or other parts.

const javascript = ({ atMelon = "", input = "0" } = {}) => `
const FOOD = { Dot: 10, Cherry: 100, Strawberry: 300, Orange: 500, Apple: 700, Melon: 1000, Galaxian: 2000, Bell: 3000, Key: 5000 };
let [points, lost, ghost] = [5000, 0, 200];
for (const name of require("fs").readFileSync(${input}, "utf8").trim().split(",")) {
  if (name === "Melon") { ${atMelon} }
  points += FOOD[name] ?? 0;
  if (name === "VulnerableGhost") [points, ghost] = [points + ghost, Math.min(1600, 2 * ghost)];
  if (name === "InvincibleGhost" && ++lost === 3 + Math.floor(points / 10000)) break;
}
console.log("Total points: " + points + "\\nLives gained: " + Math.floor(points / 10000));
`;

const python = ({ atMelon = "pass", input = "input()", atEnd = "" } = {}) => `
FOOD = dict(Dot=10, Cherry=100, Strawberry=300, Orange=500, Apple=700, Melon=1000, Galaxian=2000, Bell=3000, Key=5000)
points, lost, ghost = 5000, 0, 200
for name in ${input}.strip().split(","):
    if name == "Melon":
        ${atMelon}
    points += FOOD.get(name, 0)
    if name == "VulnerableGhost":
        points, ghost = points + ghost, min(1600, 2 * ghost)
    lost += name == "InvincibleGhost"
    if lost == 3 + points // 10000:
        break
print("Total points:", points)
print("Lives gained:", points // 10000)
${atEnd}
`;

const java = ({ atMelon = "" } = {}) => `
import java.util.*;

public class Main {
    static final Map<String, Integer> FOOD = Map.of("Dot", 10, "Cherry", 100, "Strawberry", 300, "Orange", 500,
        "Apple", 700, "Melon", 1000, "Galaxian", 2000, "Bell", 3000, "Key", 5000);

    public static void main(String[] args) {
        int points = 5000, lost = 0, ghost = 200;
        for (String name : new Scanner(System.in).nextLine().split(",")) {
            if (name.equals("Melon")) { ${atMelon} }
            points += FOOD.getOrDefault(name, 0);
            if (name.equals("VulnerableGhost")) {
                points += ghost;
                ghost = Math.min(1600, 2 * ghost);
            }
            if (name.equals("InvincibleGhost") && ++lost == 3 + points / 10000) break;
        }
        System.out.println("Total points: " + points);
        System.out.println("Lives gained: " + points / 10000);
    }
}
`;

export const PACMAN = {
  javascript: (parts) => ({ "main.js": javascript(parts) }),
  python: (parts) => ({ "main.py": python(parts) }),
  java: (parts) => ({ "Main.java": java(parts) }),
};
