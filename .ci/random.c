/* Rust's standard library wants bcryptprimitives.dll for random numbers, and wine 8 does not have it. */
#include <windows.h>

#include <bcrypt.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PUCHAR buffer, SIZE_T length) {
    return BCRYPT_SUCCESS(BCryptGenRandom(NULL, buffer, (ULONG)length, BCRYPT_USE_SYSTEM_PREFERRED_RNG));
}
