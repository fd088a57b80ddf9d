// Pac-Man as a whole program in Java. `games check` is timed on it.
import java.util.Map;
import java.util.Scanner;

public class Pacman {
    static final Map<String, Integer> FOOD = Map.of("Dot", 10, "Cherry", 100, "Strawberry", 300, "Orange", 500,
        "Apple", 700, "Melon", 1000, "Galaxian", 2000, "Bell", 3000, "Key", 5000);

    public static void main(String[] args) {
        int points = 5000, lost = 0, ghost = 200;
        for (String entity : new Scanner(System.in).nextLine().split(",")) {
            points += FOOD.getOrDefault(entity, 0);
            if (entity.equals("VulnerableGhost")) {
                points += ghost;
                ghost = Math.min(1600, 2 * ghost);
            }
            if (entity.equals("InvincibleGhost") && ++lost == 3 + points / 10000) break;
        }
        System.out.println("Total points: " + points + "\nLives gained: " + points / 10000);
    }
}
