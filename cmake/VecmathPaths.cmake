# The paths of the target architecture, and how to compile for each.

# Sets `result` to x86_64, x86, arm64, arm (where NEON is possible) or other. <vecmath/kernel.h> makes the same choices.
function(vecmath_target_architecture result)
  list(LENGTH CMAKE_OSX_ARCHITECTURES apple_architectures)
  if(APPLE AND apple_architectures GREATER 1)
    message(FATAL_ERROR "vecmath's paths differ by architecture: build one at a time, and join the results with lipo")
  endif()
  include(CheckSymbolExists)
  set(CMAKE_REQUIRED_QUIET ON)
  foreach(candidate x86_64=__x86_64__ x86=__i386__ arm64=__aarch64__ x86_64=_M_X64 x86=_M_IX86 arm64=_M_ARM64
      arm=__ARM_ARCH_ISA_ARM+__ARM_ARCH_PROFILE+__ARM_FP+__linux__ other)
    string(REGEX MATCHALL "[^=+]+" macros ${candidate})
    list(POP_FRONT macros architecture)
    foreach(macro IN LISTS macros)
      check_symbol_exists(${macro} "" VECMATH_TARGET${macro})
      if(NOT VECMATH_TARGET${macro})
        set(architecture "")
      endif()
    endforeach()
    if(architecture)
      set(${result} ${architecture} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Sets `result` to the paths that this compiler's target has, from the narrowest to the widest.
function(vecmath_target_paths result)
  vecmath_target_architecture(architecture)
  if(architecture MATCHES "^x86")
    set(${result} scalar sse2 sse4_1 avx2 avx512 PARENT_SCOPE)
  elseif(architecture MATCHES "^arm")
    set(${result} scalar neon PARENT_SCOPE)
  else()
    set(${result} scalar PARENT_SCOPE)
  endif()
endfunction()

# Sets `result` to a path's modes. 32-bit NEON flushes subnormals to zero, so it cannot give reproducible mode's bits.
function(vecmath_path_modes result path)
  vecmath_target_architecture(architecture)
  if(architecture STREQUAL "arm" AND path STREQUAL "neon")
    set(${result} fast PARENT_SCOPE)
  else()
    set(${result} fast reproducible PARENT_SCOPE)
  endif()
endfunction()

# Sets `result` to GCC's flags as this compiler takes them: clang-cl behind a prefix, and MSVC not at all.
function(vecmath_gnu_flags result)
  set(flags ${ARGN})
  if(MSVC AND "${CMAKE_C_COMPILER_ID}${CMAKE_CXX_COMPILER_ID}" MATCHES "Clang")
    list(TRANSFORM flags PREPEND /clang:)
  elseif(MSVC)
    set(flags "")
  endif()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# Sets `result` to the flags that allow a path's instructions and, whatever flags came before, no later ones.
function(vecmath_path_flags result path)
  vecmath_target_architecture(architecture)
  # A function sees its caller's variables.
  set(${architecture} "")
  set(${path} "")
  if(MSVC AND NOT "${CMAKE_C_COMPILER_ID}${CMAKE_CXX_COMPILER_ID}" MATCHES "Clang")
    if(architecture STREQUAL "x86")
      set(scalar /arch:SSE)
    endif()
    set(sse4_1 /D__SSE4_1__) # MSVC allows these intrinsics under any flag, and has no macro for them.
    set(avx2 /arch:AVX2)
    set(avx512 /arch:AVX512)
    set(${result} ${${path}} PARENT_SCOPE)
    return()
  endif()
  if(architecture STREQUAL "x86_64")
    set(x86_64 -march=x86-64)
    set(scalar -mno-sse3)
  elseif(architecture STREQUAL "x86")
    set(x86 -march=i686 -mtune=generic -msse -mfpmath=sse)
    set(scalar -mno-sse2)
  elseif(architecture STREQUAL "arm")
    set(neon -mfpu=neon)
  endif()
  set(sse2 -msse2 -mno-sse3)
  set(sse4_1 -msse4.1 -mno-sse4.2)
  set(avx2 -mavx2 -mfma -mf16c -mno-avx512f)
  set(avx512 -mavx2 -mfma -mf16c -mavx512f -mavx512vl -mavx512bw -mavx512dq)
  vecmath_gnu_flags(flags ${${architecture}} ${${path}})
  set(${result} ${flags} PARENT_SCOPE)
endfunction()

# Makes `target` one path's build, in the mode `fast` or `reproducible`.
function(vecmath_compile_for_path target path mode)
  string(TOUPPER ${path} upper)
  target_compile_definitions(${target} PRIVATE VM_STRICT_FP VM_PATH=${path} VM_PATH_ISA=VM_ISA_${upper}
    $<$<STREQUAL:${path},scalar>:VM_NO_INTRINSICS> $<$<STREQUAL:${mode},reproducible>:VM_REPRODUCIBLE>)
  vecmath_path_flags(instructions ${path})
  # The vectorisers have nothing to add, and GCC 12's can read past the end of a strided array. Short loops run up to
  # 40% slower across a fetch boundary. Arithmetic that might trap would not be moved out of loops.
  vecmath_gnu_flags(strict -fno-fast-math -ffp-contract=off -fno-math-errno -fno-trapping-math -fno-tree-vectorize
    -fno-tree-slp-vectorize -falign-loops=64)
  target_compile_options(${target} PRIVATE ${instructions} ${strict})
  if(NOT strict)
    target_compile_options(${target} PRIVATE /fp:precise /Zc:preprocessor)
  elseif(NOT MSVC)
    # Unoptimised, the wide shape is far slower than plain C, and at -Os GCC copies matrices through wide registers with
    # no vzeroupper.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Sanitize>>:-O2>)
  endif()
  if(NOT path STREQUAL "scalar")
    # The shortest loops are bound by their own branch. Clang unrolls them unasked.
    set(unroll -funroll-loops --param=max-unroll-times=2 --param=max-unrolled-insns=36 -fno-rename-registers -fno-web)
    # Sinking would move the work that a loop does a block early down to its first use.
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANG_AND_ID:C,GNU>:${unroll};-fno-tree-sink>")
  endif()
  if(WIN32 AND path MATCHES "^avx" AND "${CMAKE_C_COMPILER_ID}${CMAKE_CXX_COMPILER_ID}" MATCHES "GNU")
    # GCC bug 54412: wide registers are spilled by aligned moves to a stack that is not aligned for them.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  # GCC copies structs through wide registers there, and loses its vzeroupper after a call whose registers it tracks.
  if(path STREQUAL "avx512" AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE -fno-ipa-ra)
  endif()
endfunction()
