// Pac-Man as a whole program in C#. `games check` is timed on it.
var food = new Dictionary<string, int>
{
    ["Dot"] = 10, ["Cherry"] = 100, ["Strawberry"] = 300, ["Orange"] = 500, ["Apple"] = 700,
    ["Melon"] = 1000, ["Galaxian"] = 2000, ["Bell"] = 3000, ["Key"] = 5000,
};
int points = 5000, lost = 0, ghost = 200;
foreach (string entity in Console.ReadLine().Split(','))
{
    points += food.GetValueOrDefault(entity);
    if (entity == "VulnerableGhost") (points, ghost) = (points + ghost, Math.Min(1600, 2 * ghost));
    if (entity == "InvincibleGhost" && ++lost == 3 + points / 10000) break;
}
Console.WriteLine($"Total points: {points}\nLives gained: {points / 10000}");
