# The extension holds its own static copy of the library, so a wheel needs nothing but NumPy.
cmake_minimum_required(VERSION 4.4)
project(vecmath_python LANGUAGES C)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module NumPy)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../)
if(NOT EXISTS ${root}catalogue/generate.py)
  message(FATAL_ERROR "bindings/python builds only inside a whole vecmath checkout: use pip install or pip wheel")
endif()
add_subdirectory(${root} library EXCLUDE_FROM_ALL)

file(GLOB_RECURSE described CONFIGURE_DEPENDS ${root}catalogue/*.txt ${root}catalogue/*.py ${root}include/*.h)
set(descriptions ${PROJECT_BINARY_DIR}/_streams.json ${PROJECT_BINARY_DIR}/_streams.pyi)
add_custom_command(OUTPUT ${descriptions} DEPENDS ${described} VERBATIM
  COMMAND Python::Interpreter -B ${root}catalogue/describe_for_python.py ${PROJECT_BINARY_DIR})

set(registry ${root}catalogue/registry)
Python_add_library(_core MODULE WITH_SOABI src/buffer.c src/call.c src/loop.c src/module.c src/ufunc.c
  ${registry}/generated/streams.c ${descriptions})
set_target_properties(_core PROPERTIES C_STANDARD 23 C_VISIBILITY_PRESET hidden)
target_include_directories(_core PRIVATE ${registry})
target_link_libraries(_core PRIVATE vecmath::static Python::NumPy)
if(NOT MSVC)
  # Python's slots hold functions as `void *`, which rules out -Wpedantic.
  target_compile_options(_core PRIVATE -Wall -Wextra -Wshadow -Wconversion $<$<BOOL:${VECMATH_WERROR}>:-Werror>)
  set_source_files_properties(${registry}/generated/streams.c PROPERTIES COMPILE_OPTIONS -O1)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # A process may have loaded libvecmath too, and the two must not bind to each other's symbols.
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
endif()

install(TARGETS _core DESTINATION vecmath COMPONENT python)
install(FILES ${descriptions} DESTINATION vecmath COMPONENT python)
install(FILES ${root}LICENSE ${root}LICENSE.cpu_features DESTINATION vecmath COMPONENT python)
