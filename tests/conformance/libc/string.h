/* All that the headers take from <string.h>, for compiling without the target's own C library. */
#include <stddef.h>

void *memcpy(void *to, const void *from, size_t bytes);
void *memset(void *to, int byte, size_t bytes);
