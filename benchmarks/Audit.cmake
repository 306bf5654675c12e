# vecmath-audit. It compiles every kernel again, so without VECMATH_BUILD_PEERS it is built only when asked for by name.

add_executable(vecmath-audit audit.c)
if(NOT VECMATH_BUILD_PEERS)
  set_target_properties(vecmath-audit PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
target_include_directories(vecmath-audit PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(vecmath-audit PRIVATE vecmath_harness vecmath)

# In the single shape, a kernel is a plain loop of its inline routine. It gets the path's flags, as where a loop
# lies in its cache lines is worth more than the threshold.
file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/generated/*_wide.c
  ${PROJECT_SOURCE_DIR}/src/generated/*_side_by_side.c)
set(each_path "")
foreach(path IN LISTS vecmath_paths)
  if(path STREQUAL "scalar")
    continue()
  endif()
  set(target vecmath_inline_${path})
  string(TOUPPER ${path} upper)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL ${kernels})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${target} PRIVATE vecmath_headers vecmath_strict)
  vecmath_compile_for_path(${target} ${path} fast)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
  target_compile_options(${target} PRIVATE -DVM_SHAPE=VM_SHAPE_SINGLE -UVM_PATH -DVM_PATH=inline_${path})
  if(path MATCHES "^avx")
    target_precompile_headers(${target} PRIVATE <immintrin.h>)
  endif()
  target_link_libraries(vecmath-audit PRIVATE ${target})
  string(APPEND each_path " PATH(${path}, VM_ISA_${upper})")
endforeach()

set(lock ${PROJECT_SOURCE_DIR}/catalogue/table.lock)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lock})
file(STRINGS ${lock} streams REGEX "_stream$")
list(TRANSFORM streams REPLACE ".+" " STREAM(path, \\0)")
list(JOIN streams "" each_stream)
file(CONFIGURE OUTPUT inline_loops.h CONTENT "#define EACH_PATH@each_path@\n#define EACH_STREAM(path)@each_stream@\n" @ONLY)
