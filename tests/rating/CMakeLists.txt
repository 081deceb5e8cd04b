pencilmark_test(rating SOURCES sieves_test.cpp level_test.cpp)
