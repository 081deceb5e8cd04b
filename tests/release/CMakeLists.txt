# What the manual of the release shows, which every later build must still do. docs/development.md has the rules.
if(NOT TARGET pencilmark-cli OR NOT TARGET pencilmark-python)
  return()
endif()

find_package(TBB 2021 REQUIRED COMPONENTS tbb)
add_executable(release-library library.cpp)
pencilmark_configure(release-library)
target_compile_options(release-library PRIVATE -O0)
target_link_libraries(release-library PRIVATE pencilmark::pencilmark TBB::tbb)

set(suites matching commands generate ratings library)
if(TARGET pencilmark-serve)
  list(APPEND suites http)
endif()
foreach(suite IN LISTS suites)
  pencilmark_python_test(release-${suite} test_${suite} LABELS cli release
                         ENVIRONMENT PENCILMARK=$<TARGET_FILE:pencilmark-cli> PYTHONPATH=${PROJECT_BINARY_DIR}/python
                                     PENCILMARK_RELEASE_PROGRAM=$<TARGET_FILE:release-library>
                                     PENCILMARK_SANITIZE=${PENCILMARK_SANITIZE})
endforeach()
