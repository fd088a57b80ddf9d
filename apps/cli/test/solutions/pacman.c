#include <stdio.h>
#include <string.h>

static const char *NAMES[] = {"Dot", "Cherry", "Strawberry", "Orange", "Apple", "Melon", "Galaxian", "Bell", "Key"};
static const int VALUES[] = {10, 100, 300, 500, 700, 1000, 2000, 3000, 5000};

int main(void) {
  int points = 5000, deaths = 0, ghost = 200;
  char name[32];
  while (deaths < 3 + points / 10000 && scanf("%31[A-Za-z],", name) == 1) {
    if (strcmp(name, "InvincibleGhost") == 0) deaths++;
    if (strcmp(name, "VulnerableGhost") == 0) {
      points += ghost;
      if (ghost < 1600) ghost *= 2;
    }
    for (int i = 0; i < 9; i++) if (strcmp(name, NAMES[i]) == 0) points += VALUES[i];
  }
  printf("Total points: %d\nLives gained: %d\n", points, points / 10000);
}
