/* Linked into C and C++ programs. A function that the program defines itself wins over one that is defined here. */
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

/* Tells the judge of the first sleep that is skipped, because the program may count on it. */
static int skips_sleep(void) {
  static int has_skipped;
  char path[4096];
  FILE *notes;
  if (has_skipped) return 1;
  if (getenv("GAMES_REAL_SLEEPS")) return 0;
  snprintf(path, sizeof path, "%slast-line", getenv("GAMES_CHECK_JOB"));
  if (!(notes = fopen(path, "ab"))) return 0;
  fputs("slept\n", notes);
  fclose(notes);
  return has_skipped = 1;
}

#ifdef _WIN32
/* MinGW's headers differ from one version to the next, so this part includes none that declares what it defines. */
#include <sys/types.h>

struct duration {
  time_t seconds;
  long nanoseconds;
};

__declspec(dllimport) unsigned long __stdcall SleepEx(unsigned long milliseconds, int is_alertable);

/* MinGW's `sleep` and `usleep` call `Sleep` too. */
static void __stdcall sleep_for(unsigned long milliseconds) { SleepEx(skips_sleep() ? 0 : milliseconds, 0); }

int nanosleep(const struct duration *time, struct duration *left) {
  sleep_for(time->seconds * 1000 + time->nanoseconds / 1000000);
  return 0;
}

/* The real ones wait for a key at the console, whatever standard input is. */
int getch(void) { return '\r'; }
int _getch(void) { return '\r'; }

/* Where a header says that a function is in a DLL, the program calls it through a pointer with a name like these. */
#ifdef _WIN64
#define POINTER_TO(name, name_in_32_bits) __asm__("__imp_" name)
int nanosleep64(const struct duration *time, struct duration *left) { return nanosleep(time, left); }
#else
#define POINTER_TO(name, name_in_32_bits) __asm__("__imp__" name_in_32_bits)
#endif
void *games_sleep POINTER_TO("Sleep", "Sleep@4") = sleep_for;
void *games_getch POINTER_TO("getch", "getch") = getch;
void *games_iso_getch POINTER_TO("_getch", "_getch") = _getch;

#else
#include <sys/select.h>
#include <time.h>

static int sleep_for(time_t seconds, long nanoseconds) {
  struct timespec time = {seconds, nanoseconds};
  return skips_sleep() ? 0 : pselect(0, NULL, NULL, NULL, &time, NULL);
}

/* With GNU's library, C++'s `sleep_for` calls this too. */
__attribute__((weak)) int nanosleep(const struct timespec *time, struct timespec *left) {
  return sleep_for(time->tv_sec, time->tv_nsec);
}

__attribute__((weak)) int usleep(unsigned microseconds) {
  return sleep_for(microseconds / 1000000, microseconds % 1000000 * 1000);
}

__attribute__((weak)) unsigned sleep(unsigned seconds) {
  sleep_for(seconds, 0);
  return 0;
}
#endif
