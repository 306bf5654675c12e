# The paths of the target architecture, and how to compile for each.

# Sets `result` to the paths that this compiler's target has, from the narrowest to the widest.
function(vecmath_target_paths result)
  include(CheckSymbolExists)
  set(CMAKE_REQUIRED_QUIET ON)
  foreach(macro __x86_64__ __i386__ __aarch64__)
    check_symbol_exists(${macro} "" VECMATH_TARGET${macro})
  endforeach()
  if(VECMATH_TARGET__x86_64__ OR VECMATH_TARGET__i386__ OR CMAKE_C_COMPILER_ARCHITECTURE_ID MATCHES "^(x64|X86)$")
    set(${result} scalar sse2 sse4_1 avx2 avx512 PARENT_SCOPE)
  elseif(VECMATH_TARGET__aarch64__ OR CMAKE_C_COMPILER_ARCHITECTURE_ID STREQUAL "ARM64")
    set(${result} scalar neon PARENT_SCOPE)
  else()
    set(${result} scalar PARENT_SCOPE)
  endif()
endfunction()

# Sets `result` to the flags that allow a path's instructions and, whatever flags came before, no later ones.
function(vecmath_path_flags result path)
  # A function sees its caller's variables.
  set(architecture "")
  set(${path} "")
  if(MSVC)
    set(avx2 /arch:AVX2)
    set(avx512 /arch:AVX512)
  else()
    if(VECMATH_TARGET__x86_64__)
      set(architecture -march=x86-64)
      set(scalar -mno-sse3)
    endif()
    set(sse2 -msse2 -mno-sse3)
    set(sse4_1 -msse4.1 -mno-sse4.2)
    set(avx2 -mavx2 -mfma -mf16c -mno-avx512f)
    set(avx512 -mavx2 -mfma -mf16c -mavx512f -mavx512vl -mavx512bw -mavx512dq)
  endif()
  set(${result} ${architecture} ${${path}} PARENT_SCOPE)
endfunction()

# Makes `target` one path's build, in the mode `fast` or `reproducible`.
function(vecmath_compile_for_path target path mode)
  vecmath_path_flags(flags ${path})
  string(TOUPPER ${path} upper)
  target_compile_definitions(${target} PRIVATE VM_STRICT_FP VM_PATH=${path} VM_PATH_ISA=VM_ISA_${upper}
    $<$<STREQUAL:${path},scalar>:VM_NO_INTRINSICS> $<$<STREQUAL:${mode},reproducible>:VM_REPRODUCIBLE>)
  if(MSVC)
    target_compile_options(${target} PRIVATE ${flags} /fp:precise /Zc:preprocessor)
  else()
    # Unoptimised, the wide shape is far slower than plain C, and at -Os GCC copies matrices through wide registers with
    # no vzeroupper. The vectorisers have nothing to add, and GCC 12's can read past the end of a strided array.
    # Short loops run up to 40% slower across a fetch boundary.
    target_compile_options(${target} PRIVATE ${flags} -fno-fast-math -ffp-contract=off -fno-math-errno
      $<$<NOT:$<CONFIG:Sanitize>>:-O2> -fno-tree-vectorize -fno-tree-slp-vectorize -falign-loops=32)
  endif()
endfunction()
