/* For a C or C++ program whose statements are timed. This includes no header, since a program may use any name. */
#ifndef FLOODSTEP_PROFILE_H
#define FLOODSTEP_PROFILE_H

#ifdef __cplusplus
extern "C"
#endif
/* A statement begins. Always returns 1. */
int floodstep_at(int timer);

#endif
