find_package(Python3 3.9 COMPONENTS Interpreter QUIET)
if(NOT TARGET pencilmark-serve OR NOT Python3_FOUND)
  return()
endif()

foreach(suite api transport)
  add_test(NAME server-${suite} COMMAND Python3::Interpreter -B -m unittest test_${suite}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(server-${suite} PROPERTIES LABELS cli TIMEOUT 600 ENVIRONMENT
                       "PENCILMARK=$<TARGET_FILE:pencilmark-cli>")
endforeach()
