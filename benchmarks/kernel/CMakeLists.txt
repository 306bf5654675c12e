# vecmath-kernel-bench. It uses the compilers and libraries that ../peers found.
find_package(OpenMP REQUIRED COMPONENTS C)
set(example ${PROJECT_SOURCE_DIR}/examples/custom_kernel)

add_executable(vecmath-kernel-bench main.c steppers.c)
target_include_directories(vecmath-kernel-bench PRIVATE ${example})
target_link_libraries(vecmath-kernel-bench PRIVATE vecmath_harness vecmath OpenMP::OpenMP_C)
set_target_properties(vecmath-kernel-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/..)
vecmath_add_kernels(vecmath-kernel-bench SOURCES ${example}/particles.c)

foreach(compiler gcc clang)
  add_custom_command(OUTPUT peers_${compiler}.o
    COMMAND ${VECMATH_PEER_${compiler}} -std=c++23 -O3 -DNDEBUG -fno-math-errno -fno-trapping-math -fno-exceptions -march=native
      -fPIC -DCOMPILER=${compiler} -I${PROJECT_SOURCE_DIR}/include -isystem ${VECMATH_EIGEN_INCLUDE_DIR}
      -c ${CMAKE_CURRENT_SOURCE_DIR}/peers.cpp -o peers_${compiler}.o
    DEPENDS peers.cpp system.h
    VERBATIM)
  target_sources(vecmath-kernel-bench PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/peers_${compiler}.o)
endforeach()
