# What `cmake --install` and CPack deliver. An installed tree refers to itself by relative paths, so it can be moved.
include(CMakePackageConfigHelpers)

install(TARGETS pencilmark EXPORT pencilmark-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/pencilmark TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/pencilmark)
write_basic_package_version_file(pencilmark-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT pencilmark-targets NAMESPACE pencilmark:: DESTINATION ${package_folder})
install(FILES pencilmark-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/pencilmark-config-version.cmake
        DESTINATION ${package_folder})

file(RELATIVE_PATH headers_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
string(REPLACE ";" " " cairo_flags "${PENCILMARK_PDF_LINK_FLAGS}")
get_target_property(reader_flags pencilmark PENCILMARK_READER_LIBRARIES)
list(TRANSFORM reader_flags REPLACE "^(.*)/lib([^/.]+)\\.[^/]+$" "-L\\1 -l\\2")
string(REPLACE ";" " " reader_flags "${reader_flags}")
if(APPLE)
  set(archive_flag [[${libdir}/libpencilmark.a]])
else()
  set(archive_flag -l:libpencilmark.a)
endif()
configure_file(pencilmark.pc.in pencilmark.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pencilmark.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET pencilmark-c)
  set_target_properties(pencilmark-c PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS pencilmark-c EXPORT pencilmark-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  configure_file(../c/pencilmark-c.pc.in pencilmark-c.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/pencilmark-c.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

if(NOT TARGET pencilmark-cli)
  return()
endif()

foreach(program pencilmark-cli pencilmark-print pencilmark-scan pencilmark-serve)
  if(TARGET ${program})
    # Keeps the path of a library that the loader would not find by itself.
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${program})
  endif()
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC PATTERN build EXCLUDE)

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_executable(pencilmark-describe completions.cpp describe.cpp manual.cpp)
  pencilmark_configure(pencilmark-describe)
  target_compile_options(pencilmark-describe PRIVATE -O0)
  target_compile_definitions(pencilmark-describe PRIVATE PENCILMARK_VERSION="${PROJECT_VERSION}")
  target_link_libraries(pencilmark-describe PRIVATE pencilmark-usage)
  add_custom_target(pencilmark-manual ALL DEPENDS pencilmark.1 pencilmark.bash _pencilmark pencilmark.fish)
  add_custom_command(OUTPUT pencilmark.1 pencilmark.bash _pencilmark pencilmark.fish
                     COMMAND pencilmark-describe DEPENDS pencilmark-describe
                     COMMENT "Writing the manual page and the completions")

  set(here ${CMAKE_CURRENT_BINARY_DIR})
  install(FILES ${here}/pencilmark.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${here}/pencilmark.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
          RENAME pencilmark)
  install(FILES ${here}/_pencilmark DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
  install(FILES ${here}/pencilmark.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(deb.cmake)
endif()
