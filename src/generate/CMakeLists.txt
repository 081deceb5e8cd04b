target_sources(pencilmark PRIVATE draft.cpp grid.cpp minimize.cpp run.cpp seeker.cpp target.cpp)
