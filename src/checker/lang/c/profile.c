/* Writes, for each line of a C or C++ program: its number, how often it has begun, and its nanoseconds. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "profile.h"

enum { MOST_LINES = 1 << 16 };

static long long counts[MOST_LINES], times[MOST_LINES], since;
static int current;

static void write_all(void) {
    const char *path = getenv("FLOODSTEP_LOG");
    FILE *file = path ? fopen(path, "wb") : NULL;
    if (!file) return;
    for (int line = 1; line < MOST_LINES; line++) {
        if (counts[line]) fprintf(file, "%d %lld %lld\n", line, counts[line], times[line]);
    }
    fclose(file);
}

int floodstep_at(int line) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    long long now = time.tv_sec * 1000000000LL + time.tv_nsec;
    if (!since) atexit(write_all);
    times[current] += now - since;
    current = line < MOST_LINES ? line : 0;
    counts[current]++;
    since = now;
    return 1;
}
