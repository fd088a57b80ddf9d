package kata.pacman;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

public class Main {
    static final Map<String, Integer> FOOD = Map.of("Dot", 10, "Cherry", 100, "Strawberry", 300, "Orange", 500,
        "Apple", 700, "Melon", 1000, "Galaxian", 2000, "Bell", 3000, "Key", 5000);

    public static void main(String[] args) throws Exception {
        int points = 5000, deaths = 0, ghost = 200;
        for (String name : Files.readString(Path.of("KataPacman-seq.txt")).trim().split(",")) {
            if (deaths == 3 + points / 10000) break;
            if (name.equals("InvincibleGhost")) {
                deaths++;
            } else if (name.equals("VulnerableGhost")) {
                points += ghost;
                ghost = Math.min(2 * ghost, 1600);
            } else {
                points += FOOD.get(name);
            }
        }
        System.out.println("Total points: " + points + "\nLives gained: " + points / 10000);
    }
}
