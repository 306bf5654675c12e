cmake_minimum_required(VERSION 4.4)
project(hello C)

# A parent project may already have vecmath, from add_subdirectory or FetchContent.
if(NOT TARGET vecmath::vecmath)
  find_package(vecmath REQUIRED)
endif()

add_executable(hello hello.c)
target_link_libraries(hello PRIVATE vecmath::vecmath)

add_executable(hello-static hello.c)
target_link_libraries(hello-static PRIVATE vecmath::static)
