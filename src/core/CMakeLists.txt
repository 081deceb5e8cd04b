target_sources(pencilmark PRIVATE givens.cpp puzzle.cpp)
