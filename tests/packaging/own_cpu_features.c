/* Stands for a program's own copy of cpu_features, which vecmath must neither clash with nor call. */
#include <stdlib.h>

/* NOLINTBEGIN(misc-use-internal-linkage) */
void GetX86Info(void) { abort(); }
void GetAarch64Info(void) { abort(); }
/* NOLINTEND(misc-use-internal-linkage) */
