cmake_minimum_required(VERSION 4.4)
project(custom_kernel LANGUAGES C)

find_package(vecmath REQUIRED)

add_executable(custom_kernel main.c)
target_link_libraries(custom_kernel PRIVATE vecmath::vecmath)
vecmath_add_kernels(custom_kernel SOURCES particles.c)
