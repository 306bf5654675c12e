add_executable(vecmath-record-hashes EXCLUDE_FROM_ALL record.c ../support/frames.c ../support/hashes.c ../support/workspace.c)
target_include_directories(vecmath-record-hashes PRIVATE ../support)
target_link_libraries(vecmath-record-hashes PRIVATE vecmath_registry vecmath vecmath_strict)
