# The kernel and its oracle test, cross-compiled for AArch64 with the flags of the real build. They need no
# library but Highway's headers, so no package of the other architecture has to be installed.
cmake_minimum_required(VERSION 3.21)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
project(pencilmark-neon LANGUAGES CXX)

get_filename_component(PROJECT_SOURCE_DIR ../.. ABSOLUTE)
set(PENCILMARK_TESTS OFF CACHE STRING "")
include(${PROJECT_SOURCE_DIR}/src/build.cmake)

add_executable(pencilmark ${PROJECT_SOURCE_DIR}/tests/kernel/standalone.cpp
                          ${PROJECT_SOURCE_DIR}/tests/support/oracle.cpp
                          ${PROJECT_SOURCE_DIR}/tests/support/samples.cpp)
pencilmark_configure(pencilmark)
target_include_directories(pencilmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_options(pencilmark PRIVATE -static)
add_subdirectory(${PROJECT_SOURCE_DIR}/src/core core)
add_subdirectory(${PROJECT_SOURCE_DIR}/src/kernel kernel)
