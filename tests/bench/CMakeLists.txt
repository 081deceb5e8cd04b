find_program(PENCILMARK_PYTHON python3)
if(PENCILMARK_PYTHON)
  add_test(NAME bench-checks COMMAND ${PENCILMARK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_answers.py)
endif()

add_executable(per-call per_call.cpp)
pencilmark_configure(per-call)
target_link_libraries(per-call PRIVATE test-support ${CMAKE_DL_LIBS})
set_target_properties(per-call PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
