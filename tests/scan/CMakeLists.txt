if(NOT TARGET pencilmark-scan)
  return()
endif()

pencilmark_test(scan SOURCES scan_test.cpp)
target_link_libraries(test-scan PRIVATE pencilmark-recogniser)

if(NOT TARGET pencilmark-print OR NOT PENCILMARK_CAIRO_FOUND OR NOT Python3_FOUND)
  return()
endif()
# Debian's Pillow is for /usr/bin/python3, which need not be the first Python on PATH.
execute_process(COMMAND ${Python3_EXECUTABLE} -c "import numpy, PIL" RESULT_VARIABLE lacks_packages ERROR_QUIET)
if(lacks_packages AND EXISTS /usr/bin/python3)
  set(Python3_EXECUTABLE /usr/bin/python3)
endif()
add_test(NAME pictures COMMAND ${Python3_EXECUTABLE} -B -m unittest test_pictures
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(pictures PROPERTIES LABELS cli TIMEOUT 600 ENVIRONMENT
  "PENCILMARK=$<TARGET_FILE:pencilmark-cli>;PENCILMARK_SANITIZE=${PENCILMARK_SANITIZE};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli")
