pencilmark_test(search SOURCES corpus_test.cpp solve_test.cpp tails_test.cpp LABELS unit threads CORPUS)
