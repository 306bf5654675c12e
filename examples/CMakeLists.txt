# The examples that read models and draw pictures. hello/ and custom_kernel/ are projects of their own.

find_path(VECMATH_ASSIMP_INCLUDE_DIR assimp/cimport.h REQUIRED)
find_library(VECMATH_ASSIMP_LIBRARY assimp REQUIRED)
find_path(VECMATH_STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)

file(CONFIGURE OUTPUT stb.c CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
add_library(example_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.c)
target_include_directories(example_stb SYSTEM PUBLIC ${VECMATH_STB_INCLUDE_DIR})

add_library(example_common STATIC common/picture.c common/support.c)
target_compile_definitions(example_common PRIVATE _DEFAULT_SOURCE)
target_include_directories(example_common PUBLIC common)
target_include_directories(example_common SYSTEM PUBLIC ${VECMATH_ASSIMP_INCLUDE_DIR})
target_link_libraries(example_common PUBLIC vecmath::vecmath vecmath_strict ${VECMATH_ASSIMP_LIBRARY} PRIVATE example_stb)

add_executable(mesh mesh/main.c mesh/model.c)
target_link_libraries(mesh PRIVATE example_common)

add_executable(crowd crowd/main.c crowd/character.c crowd/frame.c)
target_link_libraries(crowd PRIVATE example_common)

if(VECMATH_BUILD_TESTS)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  find_path(VECMATH_TEST_MODELS OBJ/spider.obj PATHS /usr/share/assimp/models REQUIRED)
  add_test(NAME examples/mesh_files COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/mesh/test.py $<TARGET_FILE:mesh>)
  add_test(NAME examples/mesh_spider COMMAND mesh ${VECMATH_TEST_MODELS}/OBJ/spider.obj spider.png)
  add_test(NAME examples/mesh_wuson COMMAND mesh ${VECMATH_TEST_MODELS}/PLY/Wuson.ply wuson.png)
  add_test(NAME examples/crowd COMMAND crowd ${VECMATH_TEST_MODELS}/X/Testwuson.X crowd.png)
  set_tests_properties(examples/crowd PROPERTIES PASS_REGULAR_EXPRESSION "hits instance 60,.*Wrote crowd.png")
endif()
