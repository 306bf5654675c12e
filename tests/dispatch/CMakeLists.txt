if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_CROSSCOMPILING OR CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  return()
endif()

add_test(NAME symbols
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/symbols.sh $<TARGET_FILE:vecmath> $<TARGET_FILE:vecmath_static>)
if("avx512" IN_LIST vecmath_paths)
  add_test(NAME masked_moves COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/masked_moves.sh $<TARGET_FILE:vecmath>)
endif()
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release" AND VECMATH_TARGET__x86_64__)
  add_test(NAME exported_streams COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/exported_streams.sh $<TARGET_FILE:vecmath>)
endif()

# The rest is built on request, by tests/stages. Each variant recompiles only the files that its flags matter to, and
# takes the other objects from the library.
set_source_files_properties(${PROJECT_BINARY_DIR}/folded_probe.o PROPERTIES GENERATED ON)

# TSan: the code that holds the library's state.
vecmath_add_baseline_objects(tsan_baseline)
vecmath_add_library(tsan_shared SHARED ${vecmath_path_objects} $<TARGET_OBJECTS:tsan_baseline>)
vecmath_add_library(tsan_static STATIC ${vecmath_path_objects} $<TARGET_OBJECTS:tsan_baseline>)
target_compile_options(tsan_baseline PRIVATE -fsanitize=thread -g)
foreach(way static shared dlopen)
  add_executable(first-call-${way} first_call.c)
  target_compile_definitions(first-call-${way} PRIVATE _GNU_SOURCE)
  target_compile_options(first-call-${way} PRIVATE -fsanitize=thread -g)
  target_link_options(first-call-${way} PRIVATE -fsanitize=thread -pthread)
  target_link_libraries(first-call-${way} PRIVATE vecmath_headers vecmath_strict ${CMAKE_DL_LIBS})
endforeach()
target_link_libraries(first-call-static PRIVATE tsan_static)
target_link_libraries(first-call-shared PRIVATE tsan_shared)
target_compile_definitions(first-call-dlopen PRIVATE LIBRARY="$<TARGET_FILE:tsan_shared>")
add_dependencies(first-call-dlopen tsan_shared)

# Between them, these files have every shape, both kinds of loop, and calls out of line.
set(sample "/(table|transform_[a-z_]+|quaternion_wide)[.]c")
set(sample_sources ${vecmath_path_sources})
list(FILTER sample_sources INCLUDE REGEX "${sample}$")
set_source_files_properties(${sample_sources} DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# LTO: the baseline together with the sample of every path. As lto/libvecmath.so, it can stand in for the library.
vecmath_add_baseline_objects(lto_baseline)
set(lto_targets lto_baseline)
vecmath_add_library(lto_shared SHARED $<TARGET_OBJECTS:lto_baseline>)
foreach(path IN LISTS vecmath_paths)
  vecmath_add_path_objects(lto_${path} ${path} fast ${sample_sources})
  list(APPEND lto_targets lto_${path})
  target_sources(lto_shared PRIVATE $<TARGET_OBJECTS:lto_${path}> $<TARGET_OBJECTS:vecmath_${path}_reproducible>
    "$<FILTER:$<TARGET_OBJECTS:vecmath_${path}_fast>,EXCLUDE,${sample}[.]o$>")
endforeach()
set_target_properties(${lto_targets} lto_shared PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
set_target_properties(lto_shared PROPERTIES OUTPUT_NAME vecmath LIBRARY_OUTPUT_DIRECTORY lto)

# The sample of the paths with wide registers, as a build for size compiles it, for upper_halves.sh.
foreach(path avx2 avx512)
  if(path IN_LIST vecmath_paths)
    vecmath_add_path_objects(small_${path} ${path} fast ${sample_sources})
    target_compile_options(small_${path} BEFORE PRIVATE -Os)
    add_library(small-${path} STATIC $<TARGET_OBJECTS:small_${path}>)
  endif()
endforeach()

get_directory_property(variants BUILDSYSTEM_TARGETS)
set_target_properties(${variants} PROPERTIES EXCLUDE_FROM_ALL ON)
