/* Fails if loading the library has changed the floating-point environment. */
#include <vecmath/runtime.h>

int main(void) { return vm_check_float_environment() != VM_OK; }
