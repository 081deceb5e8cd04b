# The Debian package. dpkg-shlibdeps finds the libraries that the programs link; the rest are named here.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Pencilmark project" CACHE STRING "The Debian package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION "Solves, counts, explains, rates, generates, prints and serves Sudoku puzzles,
and reads them from photos.
This package has the programs, the C++20 library and its headers.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3-distributed)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_BINARY_DIR}/deb-depends.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/deb-layout.cmake)

if(TARGET pencilmark-scan)
  set(reads_pictures ON)
endif()
configure_file(deb-depends.cmake.in deb-depends.cmake @ONLY)
include(CPack)
