pencilmark_test(logic SOURCES logic_test.cpp corpus_test.cpp reglib_test.cpp audit.cpp CORPUS)
