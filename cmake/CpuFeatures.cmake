# The probe, with cpu_features folded in: the system's copy, or else a pinned release.
# Sets `vecmath_probe_objects`, which together need only libc.

vecmath_target_architecture(architecture)
vecmath_target_paths(available)
vecmath_path_flags(baseline_flags scalar)
add_library(vecmath_probe OBJECT dispatch/probe.c)
# Folding needs machine code, and would duplicate the constructors that sanitizers add.
set_target_properties(vecmath_probe PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
target_compile_options(vecmath_probe PRIVATE ${baseline_flags} "$<$<NOT:$<BOOL:${MSVC}>>:-fno-lto;-fno-sanitize=all>")
target_link_libraries(vecmath_probe PRIVATE vecmath_headers vecmath_strict)
set(vecmath_probe_objects $<TARGET_OBJECTS:vecmath_probe>)

if(NOT "sse2" IN_LIST available AND NOT (architecture STREQUAL "arm64" AND CMAKE_SYSTEM_NAME MATCHES "Linux|Android"))
  return() # The probe does not use it on this target.
endif()

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
  set(can_fold ON)
else()
  set(can_fold OFF)
endif()

# A static libvecmath can hold another archive's code only by folding it.
set(system_type "")
if(can_fold AND NOT FETCHCONTENT_SOURCE_DIR_VECMATH_CPU_FEATURES)
  find_package(CpuFeatures CONFIG QUIET)
  if(CpuFeatures_FOUND)
    get_target_property(system_type CpuFeatures::cpu_features TYPE)
  endif()
endif()

if(system_type STREQUAL "STATIC_LIBRARY")
  message(STATUS "vecmath: using the system's cpu_features")
  set(provider CpuFeatures::cpu_features)
  set(provided $<TARGET_FILE:${provider}>)
else()
  message(STATUS "vecmath: building cpu_features from source, as no static library of it is installed")
  include(FetchContent)
  # Its own CMakeLists.txt would add options, tests and install rules, so SOURCE_SUBDIR names a folder without one.
  FetchContent_Declare(vecmath_cpu_features
    URL https://github.com/google/cpu_features/archive/v0.9.0.tar.gz
    URL_HASH SHA256=bdb3484de8297c49b59955c3b22dba834401bc2df984ef5cfc17acbe69c5018e
    SOURCE_SUBDIR src)
  FetchContent_MakeAvailable(vecmath_cpu_features)
  file(GLOB sources ${vecmath_cpu_features_SOURCE_DIR}/src/*.c)
  if("sse2" IN_LIST available)
    list(FILTER sources EXCLUDE REGEX "/hwcaps[^/]*$")
  endif()
  set(provider vecmath_cpu_features)
  set(provided $<TARGET_OBJECTS:${provider}>)
  add_library(${provider} OBJECT ${sources})
  set_target_properties(${provider} PROPERTIES C_EXTENSIONS ON INTERPROCEDURAL_OPTIMIZATION OFF)
  target_include_directories(${provider} SYSTEM PUBLIC ${vecmath_cpu_features_SOURCE_DIR}/include)
  target_compile_definitions(${provider} PRIVATE NDEBUG STACK_LINE_READER_BUFFER_SIZE=1024
    $<$<PLATFORM_ID:Linux,Android>:HAVE_STRONG_GETAUXVAL> $<$<BOOL:${APPLE}>:HAVE_SYSCTLBYNAME>)
  target_compile_options(${provider} PRIVATE ${baseline_flags}
    "$<$<NOT:$<BOOL:${MSVC}>>:-w;-fno-lto;-fno-sanitize=all>")
endif()
target_link_libraries(vecmath_probe PRIVATE ${provider})
list(APPEND vecmath_probe_objects ${provided})

# Hidden symbols are still global in an archive, where they would clash with a program's own cpu_features.
if(can_fold)
  string(REGEX MATCHALL "-m(x?32|64)|--target=[^ ]+|-fuse-ld=[^ ]+" target_flags "${CMAKE_C_FLAGS}")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
    list(APPEND target_flags --target=${CMAKE_C_COMPILER_TARGET})
  endif()
  separate_arguments(compiler_arguments NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1}")
  # Debian builds it with its debugging messages, which it prints on Arm cores as common as the Cortex-A72.
  set(silence --redefine-sym=puts=vm_ignore_puts --redefine-sym=printf=vm_ignore_printf
    --redefine-sym=__printf_chk=vm_ignore_printf_chk --redefine-sym=fflush=vm_ignore_fflush)
  set(folded ${PROJECT_BINARY_DIR}/folded_probe.o)
  add_custom_command(OUTPUT ${folded}
    COMMAND ${CMAKE_C_COMPILER} ${compiler_arguments} ${target_flags} -r -nostdlib ${vecmath_probe_objects} -o ${folded}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=vm_* --keep-global-symbol=__x86.get_pc_thunk*
      ${silence} ${folded}
    DEPENDS vecmath_probe ${vecmath_probe_objects}
    COMMENT "Folding cpu_features into the probe" COMMAND_EXPAND_LISTS VERBATIM)
  # Through one target, or Make would run the command for both libraries at once.
  add_custom_target(vecmath_folded_probe DEPENDS ${folded})
  set(vecmath_probe_objects ${folded})
endif()
