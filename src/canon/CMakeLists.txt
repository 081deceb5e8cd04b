target_sources(pencilmark PRIVATE canon.cpp)
