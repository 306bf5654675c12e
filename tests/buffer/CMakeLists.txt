# The buffer module alone, under each sanitizer. This is a project of its own, as it needs none of the mathematics.
cmake_minimum_required(VERSION 4.4)
project(vecmath_buffer_tests LANGUAGES C)
enable_testing()
find_package(Threads REQUIRED)

set(CMAKE_C_STANDARD 23)
file(GLOB module CONFIGURE_DEPENDS ../../src/buffer/*.c)
include_directories(../../include)

function(add_sanitized_test name source sanitizers)
  add_executable(${name} ${source} ${module})
  target_compile_options(${name} PRIVATE -O1 -g -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror
    -fsanitize=${sanitizers} -fno-sanitize-recover=all)
  target_link_options(${name} PRIVATE -fsanitize=${sanitizers})
  target_link_libraries(${name} PRIVATE Threads::Threads)
  foreach(zombies 0 1)
    add_test(NAME ${name}_zombies_${zombies} COMMAND ${name})
    set_tests_properties(${name}_zombies_${zombies} PROPERTIES TIMEOUT 120
      ENVIRONMENT "VECMATH_ZOMBIES=${zombies};ASAN_OPTIONS=detect_leaks=1;TSAN_OPTIONS=halt_on_error=1"
      FAIL_REGULAR_EXPRESSION "vecmath: ")
  endforeach()
endfunction()

add_sanitized_test(failures_asan failures.c address,undefined)
add_sanitized_test(threads_asan threads.c address,undefined)
add_sanitized_test(threads_tsan threads.c thread)
