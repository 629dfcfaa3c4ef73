/* Writes down which of a rewritten C or C++ program's variables have changed. It is built as either language. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#ifdef __cplusplus
#include <iostream>
#endif

#include "probe.h"

/* A grid in one array may leave room between its rows. */
enum { MOST_SLOTS = 256, LONGEST_LINE = 512, LONGEST_FLAT_ROW = 128 };

struct cell {
    long long number;
    /* NULL if the cell is not known. */
    const char *kind;
    /* The count of writes at which it was last read. */
    long read_at;
};

static struct grid {
    struct cell *cells;
    long count, read_at;
    int is_flat;
} grids[MOST_SLOTS], *reading;

static char scalars[MOST_SLOTS][LONGEST_LINE];
static long side = -2;
/* How many lines have run that may have changed a grid or printed, and whether the last was one. */
static long writes = 1;
static int may_have_written;

static void note_output(void) {
    static long long printed[2];
    fflush(stdout);
#ifdef __cplusplus
    std::cout.flush();
#endif
    for (int stream = 0; stream < 2; stream++) {
        struct stat file;
        if (fstat(stream + 1, &file) != 0 || file.st_size == printed[stream]) continue;
        floodstep_begin(">", stream);
        floodstep_number("", printed[stream] = file.st_size);
        floodstep_end();
    }
}

int floodstep_at(int look, int may_write) {
    if (side < -1) side = getenv("FLOODSTEP_SIDE") ? atol(getenv("FLOODSTEP_SIDE")) : -1;
    if (side < 0) return 1;
    if (may_have_written) note_output();
    writes += may_have_written;
    may_have_written = may_write;
    floodstep_begin("@", look);
    floodstep_end();
    return 1;
}

int floodstep_end_scalar(int slot) {
    if (side >= 0 && strcmp(scalars[slot], floodstep_line()) != 0) {
        strcpy(scalars[slot], floodstep_line());
        floodstep_end();
    }
    return 1;
}

unsigned long floodstep_begin_grid(int slot, int indices) {
    if (side <= 0 || grids[slot].read_at == writes) return 0;
    reading = &grids[slot];
    reading->count = side * (indices == 1 ? (long)LONGEST_FLAT_ROW : side);
    if (!reading->cells) reading->cells = (struct cell *)calloc((size_t)reading->count, sizeof(struct cell));
    if (!reading->cells) _Exit(EXIT_FAILURE);
    reading->read_at = writes;
    reading->is_flat = indices == 1;
    return (unsigned long)(reading->is_flat ? reading->count : side);
}

static void write_cell(long index, const char *kind, long long number) {
    floodstep_begin("#", (int)(reading - grids));
    floodstep_number("", reading->is_flat ? 0 : index / side);
    floodstep_number("", reading->is_flat ? index : index % side);
    floodstep_number(kind, number);
    floodstep_end();
}

void floodstep_cell(unsigned long first, unsigned long second, const char *kind, long long number) {
    long index = (long)first * side + (long)second;
    struct cell *known = &reading->cells[index];
    if (!known->kind || *known->kind != *kind || known->number != number) write_cell(index, kind, number);
    known->number = number;
    known->kind = kind;
    known->read_at = writes;
}

/* The cells that were not read are gone, as when a vector is cleared. */
int floodstep_end_grid(void) {
    for (long index = 0; reading && index < reading->count; index++) {
        struct cell *known = &reading->cells[index];
        if (known->read_at == writes || !known->kind) continue;
        write_cell(index, "u", 0);
        known->kind = NULL;
    }
    reading = NULL;
    return 1;
}
