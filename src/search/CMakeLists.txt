target_sources(pencilmark PRIVATE ascending.cpp context.cpp forking.cpp learner.cpp search.cpp solve.cpp)
