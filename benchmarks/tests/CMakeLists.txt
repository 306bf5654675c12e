add_executable(vecmath-harness-test harness.c)
target_link_libraries(vecmath-harness-test PRIVATE vecmath_harness vecmath)
add_test(NAME bench/harness COMMAND vecmath-harness-test)

# Every stream and routine passes the check that comes before timing.
add_test(NAME bench/streams COMMAND vecmath-bench --filter * --sizes 1,16,301 --strides packed,32 --rounds 1)
add_test(NAME bench/routines COMMAND vecmath-bench --filter * --routines --sizes 301 --rounds 1)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME bench/command_line
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/command_line.py $<TARGET_FILE:vecmath-bench>)
endif()

if(VECMATH_BUILD_PEERS)
  add_test(NAME bench/peers COMMAND vecmath-peers --filter * --sizes 16,301 --rounds 1)
  add_test(NAME bench/calls COMMAND vecmath-calls --rounds 1)
  add_test(NAME bench/audit COMMAND vecmath-audit --sizes 259 --rounds 1 --threshold 1000)
endif()
