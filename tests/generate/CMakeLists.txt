# It searches, so it is optimised, as the test cases are not.
add_library(test-support-generate STATIC trial_solver.cpp)
pencilmark_configure(test-support-generate)
target_compile_options(test-support-generate PRIVATE -O1)
target_link_libraries(test-support-generate PUBLIC test-support-variants)

pencilmark_test(generate SOURCES collect_test.cpp general_test.cpp generate_test.cpp singles.cpp CORPUS)
target_link_libraries(test-generate PRIVATE test-support-generate)

# The other cases spend their time in the oracle, which is slow under ThreadSanitizer and has no threads.
add_test(NAME generate-threads COMMAND test-generate "[threads]")
set_tests_properties(generate-threads PROPERTIES LABELS threads TIMEOUT 600)
add_dependencies(thread-tests test-generate)
