import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        String[] entities = new Scanner(System.in).nextLine().trim().split(",");

        int points = 0;
        int livesGained = 0;

        for (String entity : entities) {
            // TODO: apply the rules to this entity, such as "Dot" or "VulnerableGhost".
        }

        System.out.println("Total points: " + points);
        System.out.println("Lives gained: " + livesGained);
    }
}
