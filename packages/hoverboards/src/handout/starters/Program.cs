using System;
using System.Collections.Generic;

class PlannedAction
{
    public string Kind; // "ramp_up", "ramp_down", "loop" or "jump"
    public int Length;  // the length of a jump
}

class Participant
{
    public string Name;
    public Dictionary<int, PlannedAction> Actions = new Dictionary<int, PlannedAction>(); // by column
}

class Program
{
    // Rides the course for one participant. Fills in the drawing, and returns the score.
    // In course[row][column] and drawing[row][column], row 0 is the lowest.
    static int Ride(string[] course, Dictionary<int, PlannedAction> actions, char[][] drawing)
    {
        int score = 0;

        // TODO: follow the rider from column 0, row 0 to the finish line.

        return score;
    }

    static List<Participant> ReadParticipants()
    {
        var participants = new List<Participant>();
        for (string line = Console.ReadLine(); line != null; line = Console.ReadLine())
        {
            string[] words = line.Split(' ');
            if (words[0] == "Participant")
            {
                participants.Add(new Participant { Name = words[1] });
            }
            else if (words[0] == "Action")
            {
                var action = new PlannedAction { Kind = words[2], Length = words[2] == "jump" ? int.Parse(words[3]) : 0 };
                participants[participants.Count - 1].Actions[int.Parse(words[1])] = action;
            }
        }
        return participants;
    }

    static void Main()
    {
        int height = int.Parse(Console.ReadLine());
        string[] course = new string[height];
        for (int row = height - 1; row >= 0; row--) course[row] = Console.ReadLine();

        foreach (Participant participant in ReadParticipants())
        {
            char[][] drawing = Array.ConvertAll(course, row => new string(' ', row.Length).ToCharArray());
            int score = Ride(course, participant.Actions, drawing);
            for (int row = height - 1; row >= 0; row--) Console.WriteLine(drawing[row]);
            Console.WriteLine(participant.Name + " score is " + score);
        }
    }
}
