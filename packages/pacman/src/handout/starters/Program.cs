using System;

class Program
{
    static void Main()
    {
        string[] entities = Console.ReadLine().Trim().Split(',');

        int points = 0;
        int livesGained = 0;

        foreach (string entity in entities)
        {
            // TODO: apply the rules to this entity, such as "Dot" or "VulnerableGhost".
        }

        Console.WriteLine("Total points: " + points);
        Console.WriteLine("Lives gained: " + livesGained);
    }
}
