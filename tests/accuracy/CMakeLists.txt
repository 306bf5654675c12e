# The unit tests check the same claims, on a sample and on the worst inputs that a sweep found.
add_library(vecmath_claims STATIC claims.c findings.c)
target_include_directories(vecmath_claims PUBLIC .)
target_compile_definitions(vecmath_claims PUBLIC _GNU_SOURCE VECMATH_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(vecmath_claims PUBLIC vecmath_registry vecmath PRIVATE vecmath_strict)
target_link_libraries(vecmath-tests PRIVATE vecmath_claims)

find_package(Threads REQUIRED)
add_executable(vecmath-accuracy main.c packed.c references.c report.c sweep.c ../support/packed_checks.c)
target_link_libraries(vecmath-accuracy PRIVATE vecmath_claims vecmath_strict Threads::Threads)

# Measuring costs more than the functions measured, unless it is vectorised for this CPU.
set_source_files_properties(references.c sweep.c PROPERTIES COMPILE_OPTIONS
  "-O3;-fno-math-errno;-fno-trapping-math;$<$<AND:$<BOOL:${VECMATH_TARGET__x86_64__}>,$<NOT:$<BOOL:${CMAKE_CROSSCOMPILING}>>>:-march=native>")
find_library(SLEEF_LIBRARY sleef)
find_path(SLEEF_INCLUDE_DIR sleef.h)
if(SLEEF_LIBRARY AND SLEEF_INCLUDE_DIR AND NOT CMAKE_CROSSCOMPILING)
  target_compile_definitions(vecmath-accuracy PRIVATE HAVE_SLEEF)
  target_include_directories(vecmath-accuracy SYSTEM PRIVATE ${SLEEF_INCLUDE_DIR})
  target_link_libraries(vecmath-accuracy PRIVATE ${SLEEF_LIBRARY})
endif()
