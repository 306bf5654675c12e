# vecmath_add_kernels(<target> SOURCES <file>...)
#
# Compiles files of VM_KERNEL definitions for every path and mode, and adds them to <target>, which must link
# vecmath::vecmath or vecmath::static. They are compiled with that target's include folders, definitions and options.
include("${CMAKE_CURRENT_LIST_DIR}/VecmathPaths.cmake")

function(vecmath_add_kernels target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" SOURCES)
  if(NOT TARGET ${target})
    message(FATAL_ERROR "vecmath_add_kernels: there is no target called '${target}'")
  endif()
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: vecmath_add_kernels(<target> SOURCES <file>...)")
  endif()
  set(call 1)
  while(TARGET ${target}_kernels${call}_scalar_fast)
    math(EXPR call "${call} + 1")
  endwhile()

  vecmath_target_paths(paths)
  foreach(path IN LISTS paths)
    vecmath_path_modes(modes ${path})
    foreach(mode IN LISTS modes)
      if(path STREQUAL "scalar" AND mode STREQUAL "reproducible")
        continue() # The scalar path neither fuses nor estimates.
      endif()
      set(variant ${target}_kernels${call}_${path}_${mode})
      add_library(${variant} OBJECT EXCLUDE_FROM_ALL ${arg_SOURCES})
      # Link-time optimisation could move a path's instructions into code that every CPU runs.
      set_target_properties(${variant} PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF)
      target_include_directories(${variant} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
      target_compile_definitions(${variant} PRIVATE
        "$<FILTER:$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>,EXCLUDE,^VM_(REPRODUCIBLE|NO_INTRINSICS)>")
      # Options that choose instructions or arithmetic are the path's to set.
      target_compile_options(${variant} PRIVATE
        "$<FILTER:$<TARGET_PROPERTY:${target},COMPILE_OPTIONS>,EXCLUDE,^-O|^-m[^36]|^/arch|^/fp|^-f.*math|^-ffp-|^-flto|^-DVM_>")
      target_compile_features(${variant} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_FEATURES>)
      vecmath_compile_for_path(${variant} ${path} ${mode})
      target_sources(${target} PRIVATE $<TARGET_OBJECTS:${variant}>)
    endforeach()
  endforeach()
endfunction()
