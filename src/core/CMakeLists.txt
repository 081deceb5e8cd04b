target_sources(pencilmark PRIVATE encodings.cpp givens.cpp puzzle.cpp)
