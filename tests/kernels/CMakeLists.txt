add_library(test_kernels STATIC)
target_include_directories(test_kernels PUBLIC .)
target_link_libraries(test_kernels PRIVATE vecmath vecmath_strict)
vecmath_add_kernels(test_kernels SOURCES kernels.c)
target_link_libraries(vecmath-tests PRIVATE test_kernels)

add_test(NAME kernel_cannot_call_single_routines COMMAND ${CMAKE_C_COMPILER} -fsyntax-only -DVM_PATH=sse2 -DVM_STRICT_FP
  -I${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR}/cannot_run_wide.c)
set_tests_properties(kernel_cannot_call_single_routines PROPERTIES
  PASS_REGULAR_EXPRESSION "error[^\n]*vm_vec3_equal_r works on one element and cannot run wide")

# The kernels, and the library's code that copies their tails and strides, under TSan.
if(TARGET tsan_static)
  add_executable(kernel-threads EXCLUDE_FROM_ALL threads.c)
  target_compile_definitions(kernel-threads PRIVATE _GNU_SOURCE)
  target_compile_options(kernel-threads PRIVATE -fsanitize=thread)
  target_link_options(kernel-threads PRIVATE -fsanitize=thread -pthread)
  target_link_libraries(kernel-threads PRIVATE tsan_static vecmath_strict)
  vecmath_add_kernels(kernel-threads SOURCES kernels.c)
endif()
