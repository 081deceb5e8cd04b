target_sources(pencilmark PRIVATE box_workers.cpp)
