# Pac-Man under the default rules, as a shell user might write it. It is the rival, and also checks our answer.
BEGIN {
  RS = ","
  value["Dot"] = 10; value["Cherry"] = 100; value["Strawberry"] = 300; value["Orange"] = 500; value["Apple"] = 700
  value["Melon"] = 1000; value["Galaxian"] = 2000; value["Bell"] = 3000; value["Key"] = 5000
  total = 5000; next_ghost = 200
}
{
  if ($1 == "VulnerableGhost") { total += next_ghost; if (next_ghost < 1600) next_ghost *= 2 }
  else if ($1 == "InvincibleGhost") { if (++deaths == 3 + int(total / 10000)) exit }
  else total += value[$1]
}
END { printf "Total points: %.0f\nLives gained: %.0f\n", total, int(total / 10000) }
