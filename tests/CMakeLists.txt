add_library(test-support STATIC support/files.cpp support/oracle.cpp support/samples.cpp)
pencilmark_configure(test-support)
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test-support PUBLIC PENCILMARK_TESTDATA="${PROJECT_SOURCE_DIR}/testdata"
                                               PENCILMARK_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
target_link_libraries(test-support PUBLIC pencilmark)

if(Catch2_VERSION_MAJOR LESS 3)
  add_library(test-main STATIC support/main.cpp)
  target_link_libraries(test-main PUBLIC Catch2::Catch2)
  target_compile_features(test-main PRIVATE cxx_std_20)
  target_compile_options(test-main PRIVATE -O0)
else()
  add_library(test-main INTERFACE)
  target_link_libraries(test-main INTERFACE Catch2::Catch2WithMain)
endif()

add_executable(textbook support/textbook.cpp support/oracle.cpp)
pencilmark_configure(textbook)
target_include_directories(textbook PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

add_custom_target(thread-tests)

# pencilmark_test(MODULE SOURCES ... [LABELS ...] [CORPUS]) builds test-MODULE and runs it under CTest.
# With CORPUS, the cases tagged [corpus] are a second test, which is skipped without PENCILMARK_CORPUS.
function(pencilmark_test module)
  cmake_parse_arguments(test "CORPUS" "" "SOURCES;LABELS" ${ARGN})
  if(NOT test_LABELS)
    set(test_LABELS unit)
  endif()
  add_executable(test-${module} ${test_SOURCES})
  pencilmark_configure(test-${module})
  # Catch2's macros are slow to optimise, and the time goes in the library and the oracle.
  target_compile_options(test-${module} PRIVATE -O0)
  target_link_libraries(test-${module} PRIVATE test-support test-main)
  set_target_properties(test-${module} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${module} COMMAND test-${module} "~[corpus]~[.]")
  set_tests_properties(${module} PROPERTIES LABELS "${test_LABELS}" TIMEOUT 600)
  if("slow" IN_LIST test_LABELS)
    set_tests_properties(${module} PROPERTIES COST 100)
  endif()
  if("threads" IN_LIST test_LABELS)
    add_dependencies(thread-tests test-${module})
  endif()
  if(test_CORPUS)
    add_test(NAME ${module}-corpus COMMAND sh -c [[test -n "$PENCILMARK_CORPUS" || exit 77; exec "$0" "[corpus]"]]
                                           $<TARGET_FILE:test-${module}>)
    set_tests_properties(${module}-corpus PROPERTIES LABELS corpus SKIP_RETURN_CODE 77 TIMEOUT 600)
  endif()
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

# No test runs these, so a sanitizer would have nothing to see.
foreach(tool climb per-call textbook variants-bench pencilmark-describe pencilmark-manual)
  if(PENCILMARK_SANITIZE AND TARGET ${tool})
    set_target_properties(${tool} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()
