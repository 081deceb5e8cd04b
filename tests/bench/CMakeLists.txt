find_program(PENCILMARK_PYTHON python3)
if(PENCILMARK_PYTHON)
  add_test(NAME bench-checks COMMAND ${PENCILMARK_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_answers.py)
endif()
