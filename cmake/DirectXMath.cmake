# vecmath::directxmath and vecmath::directxmath_static: the library, with DirectXMath's headers on the include path.
set(folder vecmath-directxmath)
foreach(suffix "" _static)
  set(target vecmath_directxmath${suffix})
  add_library(${target} INTERFACE)
  add_library(vecmath::directxmath${suffix} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME directxmath${suffix})
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include/${folder}>)
  target_compile_features(${target} INTERFACE cxx_std_17)
  target_link_libraries(${target} INTERFACE vecmath${suffix})
endforeach()

if(PROJECT_IS_TOP_LEVEL OR VECMATH_INSTALL)
  install(TARGETS vecmath_directxmath vecmath_directxmath_static EXPORT vecmath
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${folder})
  install(DIRECTORY include/${folder} TYPE INCLUDE)
  configure_file(cmake/${folder}.pc.in package/${folder}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/package/${folder}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
