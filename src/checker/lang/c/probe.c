/* Writes the log of a rewritten C or C++ program. It is built as either language. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

enum { MOST_FIELDS = 8 };

static FILE *log_file;
static long lines_left;
static char line[512];
static size_t used;

/* The last lines before a crash are the ones that matter most. */
static void flush_and_crash(int number) {
    fflush(log_file);
    signal(number, SIG_DFL);
    raise(number);
}

static void open_log(void) {
    const char *path = getenv("FLOODSTEP_LOG");
    const char *limit = getenv("FLOODSTEP_LOG_LIMIT");
    log_file = path && limit ? fopen(path, "wb") : NULL;
    if (!log_file) _Exit(EXIT_FAILURE);
    lines_left = strtol(limit, NULL, 10);
    signal(SIGSEGV, flush_and_crash);
    signal(SIGABRT, flush_and_crash);
    signal(SIGFPE, flush_and_crash);
    signal(SIGILL, flush_and_crash);
}

void floodstep_begin(const char *mark, int number) {
    if (!log_file) open_log();
    used = (size_t)sprintf(line, "%s%d", mark, number);
}

void floodstep_number(const char *kind, long long number) {
    const size_t longest = 32;
    if (used + longest < sizeof line) used += (size_t)sprintf(line + used, " %s%lld", kind, number);
}

const char *floodstep_line(void) { return line; }

void floodstep_words(const void *bytes, unsigned long size, unsigned long alignment) {
    const size_t width = alignment == sizeof(short) ? sizeof(short) : sizeof(int);
    for (unsigned long index = 0; index < size / width && index < MOST_FIELDS; index++) {
        union { short narrow; int wide; } word;
        memcpy(&word, (const char *)bytes + index * width, width);
        floodstep_number("w", width == sizeof(short) ? word.narrow : word.wide);
    }
}

void floodstep_end(void) {
    fprintf(log_file, "%s\n", line);
    if (--lines_left <= 0) {
        fflush(log_file);
        _Exit(EXIT_SUCCESS);
    }
}

int floodstep_truth(int probe, int outcome) {
    floodstep_begin("", probe);
    floodstep_number("", outcome);
    floodstep_end();
    return outcome;
}
