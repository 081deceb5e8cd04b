pencilmark_test(core SOURCES core_test.cpp)
