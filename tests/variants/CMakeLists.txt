# The referee searches, so it is optimised, as the test cases are not.
add_library(test-support-variants STATIC planter.cpp referee.cpp)
pencilmark_configure(test-support-variants)
target_compile_options(test-support-variants PRIVATE -O1)
target_link_libraries(test-support-variants PUBLIC test-support)

pencilmark_test(variants SOURCES agreement.cpp engine_test.cpp layouts_test.cpp setting_test.cpp text_test.cpp
                LABELS unit slow CORPUS)
target_link_libraries(test-variants PRIVATE test-support-variants)
# The cases that are quick enough for the sanitizers.
add_test(NAME variants-quick COMMAND test-variants "[quick]")
set_tests_properties(variants-quick PROPERTIES LABELS "unit;threads" TIMEOUT 600)
add_dependencies(thread-tests test-variants)

add_executable(variants-bench bench.cpp)
pencilmark_configure(variants-bench)
target_link_libraries(variants-bench PRIVATE pencilmark)
set_target_properties(variants-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
