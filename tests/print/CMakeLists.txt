pencilmark_test(print SOURCES print_test.cpp)
