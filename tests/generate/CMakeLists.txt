pencilmark_test(generate SOURCES generate_test.cpp LABELS unit threads)
