# Uses an installed Pencilmark, or with -DPENCILMARK_GIT=URL builds it from that repository.
cmake_minimum_required(VERSION 3.21)
project(example LANGUAGES CXX)

if(PENCILMARK_GIT)
  set(PENCILMARK_GIT_TAG main CACHE STRING "The commit, tag or branch to build")
  include(FetchContent)
  FetchContent_Declare(pencilmark GIT_REPOSITORY ${PENCILMARK_GIT} GIT_TAG ${PENCILMARK_GIT_TAG})
  FetchContent_MakeAvailable(pencilmark)
else()
  find_package(pencilmark 0.1 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE pencilmark::pencilmark)
