# What `cmake --install` gives. Everything finds the rest by relative paths, so the prefix can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/vecmath)
set_target_properties(vecmath_headers PROPERTIES EXPORT_NAME headers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
install(TARGETS vecmath vecmath_static vecmath_headers EXPORT vecmath
  ARCHIVE COMPONENT development
  LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
  RUNTIME COMPONENT runtime
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/vecmath TYPE INCLUDE)
install(FILES LICENSE LICENSE.cpu_features DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/vecmath COMPONENT runtime)

install(EXPORT vecmath NAMESPACE vecmath:: FILE vecmathTargets.cmake DESTINATION ${package_dir})
configure_file(cmake/vecmathConfig.cmake.in package/vecmathConfig.cmake @ONLY)
write_basic_package_version_file(package/vecmathConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/vecmathConfig.cmake ${PROJECT_BINARY_DIR}/package/vecmathConfigVersion.cmake
  cmake/VecmathPaths.cmake cmake/VecmathKernels.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(JOIN vecmath_caller_flags " " pc_flags)
configure_file(cmake/vecmath.pc.in package/vecmath.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/package/vecmath.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
