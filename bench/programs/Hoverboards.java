// Hoverboards as a whole program in Java. `games check` is timed on it, as it is and with a mistake put in.
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

public class Hoverboards {
    record Action(String kind, int length) {}

    record Rider(String name, Map<Integer, Action> actions) {}

    /** Each side of a loop: its glyph, the step along it, and the step onto the next side. */
    static final String SIDES = "_/\\_/\\";
    static final int[][] ALONG = {{1, 0}, {1, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {1, -1}};
    static final int[][] TURN = {{1, 0}, {0, 1}, {-1, 1}, {-1, -1}, {0, -1}, {1, 0}};

    /** Row 0 is the lowest. */
    static String[] course;
    static char[][] drawing;
    static int x, y, score;

    static char at(int column, int row) {
        boolean isInside = row >= 0 && row < course.length && column >= 0 && column < course[row].length();
        return isInside ? course[row].charAt(column) : 0;
    }

    static void visit(char glyph) {
        drawing[y][x] = glyph;
        score += y;
    }

    static void loop() {
        int startX = x, startY = y, side = 0;
        do {
            visit(SIDES.charAt(side));
            boolean turns = side == 5 ? y == startY : at(x + TURN[side][0], y + TURN[side][1]) == SIDES.charAt(side + 1);
            int[] step = turns ? TURN[side] : ALONG[side];
            x += step[0];
            y += step[1];
            if (turns) side = (side + 1) % 6;
        } while (x != startX || y != startY);
    }

    static void ride(Map<Integer, Action> actions) {
        int last = course[0].length() - 1;
        x = y = score = 0;
        while (x < last) {
            if (at(x, y) == ' ') while (y > 0 && at(x, y) != '_') y--;
            Action action = actions.getOrDefault(x, new Action("", 0));
            if (action.kind.equals("loop")) loop();
            visit(drawing[y][x] == '/' || drawing[y][x] == '\\' ? drawing[y][x] : '_');
            x++;
            if (action.kind.equals("jump")) {
                y++;
                for (int dots = 0; dots < action.length && x < last; dots++, x++) visit('.');
            }
            for (; action.kind.equals("ramp_up") && at(x, y) == '/'; x++, y++) visit('/');
            for (; action.kind.equals("ramp_down") && (at(x, y - 1) == '\\' || at(x, y) == '\\'); x++) {
                if (at(x, y - 1) == '\\') y--;
                visit('\\');
            }
        }
        visit('|');
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        course = new String[Integer.parseInt(in.nextLine().trim())];
        for (int row = course.length - 1; row >= 0; row--) course[row] = in.nextLine();

        List<Rider> riders = new ArrayList<>();
        while (in.hasNextLine()) {
            String[] words = in.nextLine().split(" ");
            if (words[0].equals("Participant")) riders.add(new Rider(words[1], new HashMap<>()));
            if (!words[0].equals("Action")) continue;
            Action action = new Action(words[2], words[2].equals("jump") ? Integer.parseInt(words[3]) : 0);
            riders.get(riders.size() - 1).actions.put(Integer.parseInt(words[1]), action);
        }

        for (Rider rider : riders) {
            drawing = new char[course.length][course[0].length()];
            for (char[] row : drawing) Arrays.fill(row, ' ');
            ride(rider.actions);
            for (int row = course.length - 1; row >= 0; row--) System.out.println(new String(drawing[row]));
            System.out.println(rider.name + " score is " + score);
        }
    }
}
