#include <stdio.h>
#include <string.h>

int main(void) {
    int points = 0;
    int lives_gained = 0;

    char entity[32];
    while (scanf("%31[A-Za-z],", entity) == 1) {
        /* TODO: apply the rules to this entity. Compare it like this: strcmp(entity, "Dot") == 0 */
    }

    printf("Total points: %d\n", points);
    printf("Lives gained: %d\n", lives_gained);
    return 0;
}
