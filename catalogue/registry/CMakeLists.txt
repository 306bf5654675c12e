add_library(vecmath_registry STATIC registry.c samples.c generated/routines.c generated/streams.c)
target_include_directories(vecmath_registry PUBLIC .)
target_link_libraries(vecmath_registry PUBLIC vecmath_headers PRIVATE vecmath_strict)
if(NOT MSVC)
  # Thousands of one-line adapters: -O1 compiles them in a third of the time.
  set_source_files_properties(generated/routines.c generated/streams.c PROPERTIES COMPILE_OPTIONS -O1)
endif()
