/* For a C or C++ program whose lines are timed. This includes no header, since a program may use any name. */
#ifndef FLOODSTEP_PROFILE_H
#define FLOODSTEP_PROFILE_H

#ifdef __cplusplus
extern "C"
#endif
/* A line begins. Always returns 1. */
int floodstep_at(int line);

#endif
