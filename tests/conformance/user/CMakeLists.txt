# A user's project, built against an installed vecmath.
cmake_minimum_required(VERSION 4.4)
project(user C)
find_package(vecmath REQUIRED)

add_executable(table-call table_call.c)
target_link_libraries(table-call PRIVATE vecmath::vecmath)
add_subdirectory(../../../examples/custom_kernel custom_kernel)
