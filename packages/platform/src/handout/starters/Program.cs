using System;
using System.IO;
using System.Text;

class Program
{
    const int Tiles = 10;
    // The degree sign, written as its code so that this file compiles in any encoding.
    const char Coin = '\u00b0';

    // Plays one level, and returns the sentence that says how the game ended.
    static string Play(char[] sky, char[] ground, string inputs)
    {
        int score = 0;
        bool completed = false;

        foreach (char move in inputs)
        {
            // TODO: play this move, and stop when the game ends.
        }

        return (completed ? "Level completed" : "Game over") + "! Your score: " + score + "!";
    }

    static void Main()
    {
        string json = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8).ReadLine();
        // Every second piece is a string of the JSON: "level", the cells of both rows, "inputs", and the moves.
        string[] pieces = json.Split('"');
        char[] sky = new char[Tiles];
        char[] ground = new char[Tiles];
        for (int tile = 0; tile < Tiles; tile++)
        {
            sky[tile] = pieces[3 + 2 * tile][0];
            ground[tile] = pieces[3 + 2 * (Tiles + tile)][0];
        }
        Console.WriteLine(Play(sky, ground, pieces[pieces.Length - 2]));
    }
}
