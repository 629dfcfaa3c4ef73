/* For a C or C++ program that holds many changes. This includes no header, since a program may use any name. */
#ifndef FLOODSTEP_VARIANT_H
#define FLOODSTEP_VARIANT_H

#ifdef __cplusplus
extern "C" {
#endif

/* The number of the change that this run is to make, or 0 for none. */
int floodstep_variant(void);
/* Ends the program if its loops have gone round too often. */
void floodstep_round(void);

#ifdef __cplusplus
}
#endif

#endif
