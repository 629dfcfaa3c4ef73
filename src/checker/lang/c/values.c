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
};

struct row {
    struct cell *cells;
    unsigned long length;
    /* The count of writes at which it was last read, and a copy of its memory from then. */
    long read_at;
    void *bytes;
    unsigned long size;
};

static struct grid {
    struct row *rows;
    long read_at;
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

static void *zeroed(unsigned long count, unsigned long size) {
    void *memory = calloc(count, size);
    if (!memory) _Exit(EXIT_FAILURE);
    return memory;
}

unsigned long floodstep_begin_grid(int slot, int indices) {
    if (side <= 0 || grids[slot].read_at == writes) return 0;
    reading = &grids[slot];
    if (!reading->rows) reading->rows = (struct row *)zeroed((unsigned long)side, sizeof(struct row));
    reading->read_at = writes;
    return (unsigned long)(indices == 1 ? side * LONGEST_FLAT_ROW : side);
}

void floodstep_cell(unsigned long first, unsigned long second, const char *kind, long long number) {
    struct cell *known = &reading->rows[first].cells[second];
    if (known->kind && *known->kind == *kind && known->number == number) return;
    known->number = number;
    known->kind = kind;
    floodstep_begin("#", (int)(reading - grids));
    floodstep_number("", (long long)first);
    floodstep_number("", (long long)second);
    floodstep_number(kind, number);
    floodstep_end();
}

/* The cells beyond `length` are gone, as when a vector is cleared. */
static void set_length(unsigned long first, unsigned long length) {
    struct row *row = &reading->rows[first];
    for (unsigned long second = length; second < row->length; second++) floodstep_cell(first, second, "u", 0);
    row->length = length;
}

unsigned long floodstep_begin_row(unsigned long first, unsigned long length, unsigned long most, const void *bytes,
                                  unsigned long cell_size) {
    struct row *row = &reading->rows[first];
    if (length > most) length = most;
    unsigned long size = bytes ? length * cell_size : 0;
    row->read_at = writes;
    if (size > 0 && size == row->size && length == row->length && memcmp(bytes, row->bytes, size) == 0) return 0;
    if (!row->cells) row->cells = (struct cell *)zeroed(most, sizeof(struct cell));
    set_length(first, length);
    free(row->bytes);
    row->bytes = size > 0 ? memcpy(zeroed(size, 1), bytes, size) : NULL;
    row->size = size;
    return length;
}

int floodstep_end_grid(void) {
    for (long first = 0; reading && first < side; first++) {
        if (reading->rows[first].read_at != writes) set_length((unsigned long)first, 0);
    }
    reading = NULL;
    return 1;
}
