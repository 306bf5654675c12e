/* cmake/CpuFeatures.cmake sends cpu_features' debugging messages here, as the library never prints. C's calling
 * conventions let a function ignore its arguments. */

/* NOLINTBEGIN(misc-use-internal-linkage) */
int vm_ignore_puts(void) { return 0; }
int vm_ignore_printf(void) { return 0; }
int vm_ignore_printf_chk(void) { return 0; }
int vm_ignore_fflush(void) { return 0; }
/* NOLINTEND(misc-use-internal-linkage) */
