import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

public class Main {
    static class Action {
        /** "ramp_up", "ramp_down", "loop" or "jump" */
        String kind;
        /** The length of a jump. */
        int length;
    }

    /**
     * Rides the course for one participant. Fills in the drawing, and returns the score.
     *
     * In course[row][column] and drawing[row][column], row 0 is the lowest.
     * actions.get(column) is null where there is no action.
     */
    static int ride(char[][] course, Map<Integer, Action> actions, char[][] drawing) {
        int score = 0;

        // TODO: follow the rider from column 0, row 0 to the finish line.

        return score;
    }

    static Map<Integer, Action> readActions(Scanner in) {
        Map<Integer, Action> actions = new HashMap<>();
        while (in.hasNext("Action")) {
            in.next();
            int column = in.nextInt();
            Action action = new Action();
            action.kind = in.next();
            if (action.kind.equals("jump")) action.length = in.nextInt();
            actions.put(column, action);
        }
        return actions;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = Integer.parseInt(in.nextLine());
        char[][] course = new char[height][];
        for (int row = height - 1; row >= 0; row--) course[row] = in.nextLine().toCharArray();

        while (in.hasNext("Participant")) {
            in.next();
            String name = in.next();
            char[][] drawing = new char[height][course[0].length];
            for (char[] row : drawing) Arrays.fill(row, ' ');
            int score = ride(course, readActions(in), drawing);
            for (int row = height - 1; row >= 0; row--) System.out.println(drawing[row]);
            System.out.println(name + " score is " + score);
        }
    }
}
