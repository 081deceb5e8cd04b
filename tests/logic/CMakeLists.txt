set(checker checker/arguments.cpp checker/checker.cpp checker/demands.cpp checker/general.cpp checker/grid.cpp
            checker/notation.cpp checker/shapes.cpp)
# Unlike the cases themselves, these see every step of every puzzle.
add_library(test-support-logic STATIC audit.cpp ${checker})
pencilmark_configure(test-support-logic)
target_compile_options(test-support-logic PRIVATE -O1)
target_link_libraries(test-support-logic PUBLIC test-support)

pencilmark_test(logic SOURCES logic_test.cpp corpus_test.cpp reglib_test.cpp player_test.cpp CORPUS)
target_link_libraries(test-logic PRIVATE test-support-logic)

pencilmark_test(logic-general SOURCES general_test.cpp general_corpus_test.cpp CORPUS)
target_link_libraries(test-logic-general PRIVATE test-support-logic test-support-variants)
