# A sanitized library cannot be loaded into an ordinary Python.
if(NOT TARGET pencilmark-python OR NOT TARGET pencilmark-cli OR NOT Python3_FOUND OR PENCILMARK_SANITIZE)
  return()
endif()

# Debian's NumPy is for /usr/bin/python3, which need not be the first Python on PATH.
execute_process(COMMAND ${Python3_EXECUTABLE} -c "import numpy, pandas, wheel" RESULT_VARIABLE lacks_packages ERROR_QUIET)
if(lacks_packages AND EXISTS /usr/bin/python3)
  set(Python3_EXECUTABLE /usr/bin/python3)
endif()

foreach(suite package containers install)
  add_test(NAME python-${suite} COMMAND ${Python3_EXECUTABLE} -B -m unittest test_${suite}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(python-${suite} PROPERTIES LABELS cli TIMEOUT 900 ENVIRONMENT
    "PENCILMARK=$<TARGET_FILE:pencilmark-cli>;PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/tests/cli:${PROJECT_SOURCE_DIR}/tests/support")
endforeach()
set_tests_properties(python-install PROPERTIES LABELS slow)
