# A user's project, on an installed vecmath or on the checkout that FOLDER names.
cmake_minimum_required(VERSION 4.4)
project(user CXX)

if(FOLDER)
  set(VECMATH_PATHS scalar)
  add_subdirectory(${FOLDER} vecmath)
else()
  find_package(vecmath REQUIRED)
endif()

add_executable(streams streams.cpp)
target_link_libraries(streams PRIVATE vecmath::directxmath)
