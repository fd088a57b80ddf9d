import java.util.Scanner;

public class Main {
    static final int TILES = 10;
    // The degree sign, written as its code so that this file compiles in any encoding.
    static final char COIN = '\u00b0';

    /** Plays one level, and returns the sentence that says how the game ended. */
    static String play(char[] sky, char[] ground, String inputs) {
        int score = 0;
        boolean completed = false;

        for (char move : inputs.toCharArray()) {
            // TODO: play this move, and stop when the game ends.
        }

        return (completed ? "Level completed" : "Game over") + "! Your score: " + score + "!";
    }

    /** Returns the next string in the line of JSON, without its quotes. */
    static String readString(Scanner in) {
        return in.findInLine("\"[^\"]*\"").replace("\"", "");
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, "UTF-8");
        char[] sky = new char[TILES];
        char[] ground = new char[TILES];
        readString(in); // the key "level"
        for (int tile = 0; tile < TILES; tile++) sky[tile] = readString(in).charAt(0);
        for (int tile = 0; tile < TILES; tile++) ground[tile] = readString(in).charAt(0);
        readString(in); // the key "inputs"
        System.out.println(play(sky, ground, readString(in)));
    }
}
