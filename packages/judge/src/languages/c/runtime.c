/* Linked into C and C++ programs. */
#include <stdio.h>
#include <stdlib.h>

/* Output appears as on a terminal, and so survives a crash or a hang. On Windows, _IOLBF means full buffering. */
__attribute__((constructor)) static void show_output_at_once(void) {
#ifdef _WIN32
  setvbuf(stdout, NULL, _IONBF, 0);
#else
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
}

#ifdef VOID_MAIN
/* After `void main`, the exit status would be random. */
__attribute__((destructor)) static void succeed(void) {
  fflush(NULL);
  _Exit(0);
}
#endif
