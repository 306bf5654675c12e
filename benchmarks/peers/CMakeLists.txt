# vecmath-peers and vecmath-calls. They are built for this very machine, and are not installed.

if(NOT VECMATH_TARGET__x86_64__ OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT "sse2" IN_LIST vecmath_paths)
  message(FATAL_ERROR "VECMATH_BUILD_PEERS needs x86-64 Linux, and sse2 among VECMATH_PATHS")
endif()

find_program(VECMATH_PEER_gcc g++ REQUIRED)
find_program(VECMATH_PEER_clang NAMES clang++-19 clang++ REQUIRED)
find_path(VECMATH_CGLM_INCLUDE_DIR cglm/cglm.h REQUIRED)
find_path(VECMATH_GLM_INCLUDE_DIR glm/glm.hpp REQUIRED)
find_path(VECMATH_EIGEN_INCLUDE_DIR Eigen/Geometry PATH_SUFFIXES eigen3 REQUIRED)
find_library(VECMATH_SLEEF_LIBRARY sleef REQUIRED)

set(common_flags -O3 -DNDEBUG -fno-math-errno)
set(portable_flags -march=x86-64)
set(avx2_flags -march=x86-64-v3)
set(avx512_flags -march=x86-64-v4 -mprefer-vector-width=512)
set(native_flags -march=native)
set(needs_eigen -isystem ${VECMATH_EIGEN_INCLUDE_DIR})
set(needs_sleef ${VECMATH_SLEEF_LIBRARY})
set(needs_libmvec -lmvec)

set(builds portable)
file(STRINGS /proc/cpuinfo features REGEX "^flags" LIMIT_COUNT 1)
if(features MATCHES " avx2")
  list(APPEND builds avx2)
endif()
if(features MATCHES " avx512vl")
  list(APPEND builds avx512)
endif()
list(APPEND builds native)

set(modules "")
set(listed "")
set(described "")
foreach(compiler gcc clang)
  execute_process(COMMAND ${VECMATH_PEER_${compiler}} -dumpversion OUTPUT_VARIABLE compiler_version)
  string(APPEND described "${compiler}: ${compiler_version}")
endforeach()
foreach(build IN LISTS builds)
  list(JOIN common_flags " " common)
  list(JOIN ${build}_flags " " own)
  string(APPEND described "${build}: ${common} ${own}\n")
  foreach(compiler gcc clang)
    foreach(library cglm glm eigen sleef libmvec plain vecmath)
      set(module ${CMAKE_CURRENT_BINARY_DIR}/${library}_${compiler}_${build}.so)
      add_custom_command(OUTPUT ${module}
        COMMAND ${VECMATH_PEER_${compiler}} -std=c++17 ${common_flags} ${${build}_flags} -shared -fPIC -fvisibility=hidden
          -Wall -Wextra -Wno-ignored-attributes -I${PROJECT_SOURCE_DIR}/include -MD -MF ${module}.d -o ${module}
          ${CMAKE_CURRENT_SOURCE_DIR}/${library}.cpp ${needs_${library}}
        DEPENDS ${library}.cpp
        DEPFILE ${module}.d
        COMMENT "Building the peer ${library} with ${compiler}, ${build}"
        VERBATIM)
      list(APPEND modules ${module})
      string(APPEND listed "{\"${library}\", \"${compiler}\", \"${build}\", \"${module}\"},\n")
    endforeach()
  endforeach()
endforeach()
add_custom_target(vecmath_peer_modules DEPENDS ${modules})
file(CONFIGURE OUTPUT built_modules.h CONTENT "@listed@" @ONLY)
file(CONFIGURE OUTPUT flags.txt CONTENT "library: ${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}\n@described@" @ONLY)

add_library(vecmath_peer_loader STATIC modules.c)
target_include_directories(vecmath_peer_loader PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(vecmath_peer_loader PUBLIC vecmath_harness ${CMAKE_DL_LIBS})

add_executable(vecmath-peers streams.c)
add_executable(vecmath-calls calls.c)
target_link_libraries(vecmath-peers PRIVATE vecmath_peer_loader vecmath_harness vecmath)
target_link_libraries(vecmath-calls PRIVATE vecmath_peer_loader vecmath_harness vecmath_registry vecmath_static)
foreach(program vecmath-peers vecmath-calls)
  add_dependencies(${program} vecmath_peer_modules)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/..)
endforeach()
