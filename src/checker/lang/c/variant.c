/* Reads the orders of one run. It is built as either language. */
#include <stdio.h>
#include <stdlib.h>

#include "variant.h"

static int number = -1;
static long rounds_left;

int floodstep_variant(void) {
    if (number < 0) {
        FILE *orders = fopen("floodstep-orders.txt", "r");
        if (!orders || fscanf(orders, "%d %ld", &number, &rounds_left) != 2) _Exit(EXIT_FAILURE);
        fclose(orders);
    }
    return number;
}

void floodstep_round(void) {
    floodstep_variant();
    if (--rounds_left < 0) _Exit(EXIT_FAILURE);
}
