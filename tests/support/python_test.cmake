# pencilmark_python_test(NAME MODULE [LABELS ...] [ENVIRONMENT NAME=VALUE...]) runs the current folder's unittest
# MODULE under CTest. A module that lacks a tool exits with 77, and is reported as skipped.
find_package(Python3 3.9 COMPONENTS Interpreter QUIET)

function(pencilmark_python_test name module)
  cmake_parse_arguments(test "" "" "LABELS;ENVIRONMENT" ${ARGN})
  if(NOT Python3_FOUND)
    return()
  endif()
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${module}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS "${test_LABELS}" ENVIRONMENT "${test_ENVIRONMENT}" TIMEOUT 900
                       SKIP_RETURN_CODE 77)
endfunction()
