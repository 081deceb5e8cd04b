pencilmark_test(generate SOURCES collect_test.cpp generate_test.cpp singles.cpp CORPUS)

# The other cases spend their time in the oracle, which is slow under ThreadSanitizer and has no threads.
add_test(NAME generate-threads COMMAND test-generate "[threads]")
set_tests_properties(generate-threads PROPERTIES LABELS threads TIMEOUT 600)
add_dependencies(thread-tests test-generate)
