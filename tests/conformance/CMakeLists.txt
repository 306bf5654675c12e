# The tests that need only a C compiler. Each is built against the shared library and against the static one.
add_library(conformance OBJECT main.c ../support/cases.c ../support/frames.c ../support/hashes.c ../support/workspace.c)
target_include_directories(conformance PRIVATE ../support)
target_link_libraries(conformance PUBLIC vecmath_registry PRIVATE vecmath_strict)
target_compile_options(conformance PRIVATE $<$<BOOL:${MINGW}>:-Wno-float-conversion>) # Its isnan() macro warns.

# The inline routines, in the compiler's own dialect and for its default CPU.
add_library(conformance_caller STATIC ${PROJECT_SOURCE_DIR}/catalogue/registry/generated/inline_calls.c)
set_target_properties(conformance_caller PROPERTIES C_EXTENSIONS ON)
target_compile_definitions(conformance_caller PRIVATE INLINE_CALLS=inline_calls VM_REPRODUCIBLE)
target_compile_options(conformance_caller PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O1>)
target_link_libraries(conformance_caller PRIVATE vecmath_headers)

find_package(Threads)
foreach(way shared static)
  set(programs conformance-${way} buffer-failures-${way})
  add_executable(conformance-${way})
  target_link_libraries(conformance-${way} PRIVATE conformance conformance_caller vecmath_registry)
  add_executable(buffer-failures-${way} ../buffer/failures.c)
  if(CMAKE_USE_PTHREADS_INIT)
    list(APPEND programs buffer-threads-${way})
    add_executable(buffer-threads-${way} ../buffer/threads.c)
    target_link_libraries(buffer-threads-${way} PRIVATE Threads::Threads)
  endif()
  foreach(program IN LISTS programs)
    target_link_libraries(${program} PRIVATE $<IF:$<STREQUAL:${way},shared>,vecmath,vecmath_static> vecmath_strict)
    # Windows looks for the DLL beside the program, and would not find the compiler's own.
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_options(${program} PRIVATE $<$<BOOL:${MINGW}>:-static>)
  endforeach()
endforeach()

vecmath_target_architecture(architecture)
if(architecture STREQUAL "x86" AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # The sample inputs are worked out in the x87 unit, which this makes round as doubles do.
  target_link_options(conformance INTERFACE -mpc64)
  # Calls that are not inlined return through that unit too, which makes this the harder case.
  target_compile_options(conformance_caller PRIVATE -O0 -Wno-psabi)
endif()
