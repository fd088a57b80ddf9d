#include <stdio.h>
#include <string.h>

#define MAX_HEIGHT 100
#define MAX_WIDTH 1000

typedef struct {
    char kind[16]; /* "ramp_up", "ramp_down", "loop" or "jump"; "" where there is no action */
    int length;    /* the length of a jump */
} Action;

/* In course[row][column] and drawing[row][column], row 0 is the lowest. */
int height, width;
char course[MAX_HEIGHT][MAX_WIDTH];
char drawing[MAX_HEIGHT][MAX_WIDTH];
Action actions[MAX_WIDTH]; /* by column */

/* Rides the course for one participant. Fills in the drawing, and returns the score. */
int ride(void) {
    int score = 0;

    /* TODO: follow the rider from column 0, row 0 to the finish line. */

    return score;
}

void read_actions(void) {
    memset(actions, 0, sizeof actions);
    int column;
    while (scanf(" Action %d", &column) == 1) {
        Action *action = &actions[column];
        if (scanf("%15s %d", action->kind, &action->length) < 2) action->length = 0;
    }
}

int main(void) {
    char line[MAX_WIDTH], name[100];
    if (!fgets(line, sizeof line, stdin) || sscanf(line, "%d", &height) != 1) return 1;
    for (int row = height - 1; row >= 0; row--) {
        if (!fgets(course[row], MAX_WIDTH, stdin)) return 1;
    }
    width = (int)strcspn(course[0], "\r\n");

    while (scanf(" Participant %99s", name) == 1) {
        read_actions();
        memset(drawing, ' ', sizeof drawing);
        int score = ride();
        for (int row = height - 1; row >= 0; row--) printf("%.*s\n", width, drawing[row]);
        printf("%s score is %d\n", name, score);
    }
    return 0;
}
