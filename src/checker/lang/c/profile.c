/* Writes, for each timer of a C or C++ program: its number, how often it has begun, its nanoseconds, and by how much
   the peak of memory has grown in it. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "profile.h"

/* A statement that has touched a new page has taken longer than the second of these, in nanoseconds. */
enum { MOST_TIMERS = 1 << 16, PAGE_FAULT = 500 };

static long long counts[MOST_TIMERS], times[MOST_TIMERS], memory[MOST_TIMERS], since, peak;
static int current;

static void write_all(void) {
    const char *path = getenv("FLOODSTEP_LOG");
    FILE *file = path ? fopen(path, "wb") : NULL;
    if (!file) return;
    for (int timer = 1; timer < MOST_TIMERS; timer++) {
        if (counts[timer]) fprintf(file, "%d %lld %lld %lld\n", timer, counts[timer], times[timer], memory[timer]);
    }
    fclose(file);
}

static long long nanoseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static void weigh(void) {
#ifndef _WIN32
    struct rusage used;
    if (getrusage(RUSAGE_SELF, &used)) return;
    memory[current] += used.ru_maxrss - peak;
    peak = used.ru_maxrss;
#endif
}

int floodstep_at(int timer) {
    long long now = nanoseconds();
    if (!since) atexit(write_all);
    times[current] += now - since;
    if (now - since > PAGE_FAULT) {
        weigh();
        now = nanoseconds();
    }
    current = timer < MOST_TIMERS ? timer : 0;
    counts[current]++;
    since = now;
    return 1;
}
