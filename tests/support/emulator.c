/* Criterion starts each test by executing the program anew, which would leave a user-mode emulator. This takes the
 * place of libc's execve, and goes through the emulator whose full path is in VECMATH_TEST_EMULATOR. */
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

__attribute__((visibility("default"))) int execve(const char *path, char *const argv[], char *const envp[])
{
    const char *emulator = getenv("VECMATH_TEST_EMULATOR");
    const char *const wrapped[] = {emulator, path, NULL};
    return (int)(emulator ? syscall(SYS_execve, emulator, wrapped, envp) : syscall(SYS_execve, path, argv, envp));
}
