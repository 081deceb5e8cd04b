cmake_minimum_required(VERSION 3.21)
project(pencilmark VERSION 0.2.0 DESCRIPTION "A fast Sudoku engine" LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(src/build.cmake)

add_subdirectory(src)
pencilmark_group_into_units(pencilmark)
pencilmark_spare_optimisation()

if(PENCILMARK_TESTS_ENABLED)
  enable_testing()
  include(tests/support/python_test.cmake)
  add_subdirectory(tests)
endif()
