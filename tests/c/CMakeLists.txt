if(NOT TARGET pencilmark-c)
  return()
endif()
pencilmark_test(c SOURCES c_test.cpp)
target_link_libraries(test-c PRIVATE pencilmark-c)

if(NOT PENCILMARK_SANITIZE AND NOT APPLE)
  add_test(NAME c-exports COMMAND sh -c [[
    "$0" -D --defined-only "$1" > c-exports.txt && grep -q pencilmark_solve c-exports.txt &&
    ! grep -vE ' (pencilmark_[a-z_]+(@@PENCILMARK_1)?|PENCILMARK_1)$' c-exports.txt]] ${CMAKE_NM} $<TARGET_FILE:pencilmark-c>)
  set_tests_properties(c-exports PROPERTIES LABELS unit)
endif()
