include(CheckIncludeFile)
check_include_file(getopt.h VECMATH_HAVE_GETOPT)
if(NOT VECMATH_HAVE_GETOPT)
  message(STATUS "Not building vecmath-bench, which needs getopt.h")
  return()
endif()

add_library(vecmath_cjson INTERFACE)
find_path(VECMATH_CJSON_INCLUDE_DIR cJSON.h PATH_SUFFIXES cjson)
find_library(VECMATH_CJSON_LIBRARY cjson)
if(VECMATH_CJSON_INCLUDE_DIR AND VECMATH_CJSON_LIBRARY)
  target_include_directories(vecmath_cjson SYSTEM INTERFACE ${VECMATH_CJSON_INCLUDE_DIR})
  target_link_libraries(vecmath_cjson INTERFACE ${VECMATH_CJSON_LIBRARY})
else()
  # Only its one source file is wanted: its own build would add options and install rules to ours.
  include(FetchContent)
  FetchContent_Declare(cjson GIT_REPOSITORY https://github.com/DaveGamble/cJSON.git GIT_TAG v1.7.18 GIT_SHALLOW ON
    SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(cjson)
  add_library(vecmath_fetched_cjson STATIC ${cjson_SOURCE_DIR}/cJSON.c)
  target_include_directories(vecmath_fetched_cjson SYSTEM PUBLIC ${cjson_SOURCE_DIR})
  target_link_libraries(vecmath_cjson INTERFACE vecmath_fetched_cjson)
endif()

add_library(vecmath_harness STATIC harness/chart.c harness/check.c harness/data.c harness/errors.c harness/files.c
  harness/json.c harness/measure.c harness/options.c harness/program.c harness/table.c harness/trial.c)
target_compile_definitions(vecmath_harness PRIVATE _POSIX_C_SOURCE=200809L)
target_include_directories(vecmath_harness PUBLIC .)
target_link_libraries(vecmath_harness PUBLIC vecmath_registry vecmath_strict PRIVATE vecmath_cjson
  $<$<BOOL:${MINGW}>:winpthread>)

add_executable(vecmath-bench bench.c)
target_link_libraries(vecmath-bench PRIVATE vecmath_harness vecmath)
file(RELATIVE_PATH to_libraries ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(vecmath-bench PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_libraries})
install(TARGETS vecmath-bench)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(Audit.cmake)
endif()
