/* Linked into C and C++ programs. Output then appears line by line, as on a terminal, and survives a crash or a hang. */
#include <stdio.h>

__attribute__((constructor)) static void buffer_by_line(void) { setvbuf(stdout, NULL, _IOLBF, BUFSIZ); }
