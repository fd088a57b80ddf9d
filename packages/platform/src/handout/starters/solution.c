#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TILES 10

/* A cell is a string, because the coin takes two bytes. Compare it like this: strcmp(sky[tile], "°") == 0 */
typedef char Text[16];

/* Plays one level, and prints the sentence that says how the game ended. */
void play(Text sky[], Text ground[], const char *inputs) {
    int score = 0;
    bool completed = false;

    for (int i = 0; inputs[i] != '\0'; i++) {
        /* TODO: play the move inputs[i], and stop when the game ends. */
    }

    printf("%s! Your score: %d!\n", completed ? "Level completed" : "Game over", score);
}

/* Reads the next string in the line of JSON, without its quotes. */
void read_string(Text text) {
    if (scanf("%*[^\"]\"%15[^\"]\"", text) != 1) exit(1);
}

int main(void) {
    Text key, sky[TILES], ground[TILES], inputs;
    read_string(key);
    for (int tile = 0; tile < TILES; tile++) read_string(sky[tile]);
    for (int tile = 0; tile < TILES; tile++) read_string(ground[tile]);
    read_string(key);
    read_string(inputs);
    play(sky, ground, inputs);
    return 0;
}
