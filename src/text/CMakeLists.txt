target_sources(pencilmark PRIVATE clean_lines.cpp reader.cpp unicode.cpp write.cpp)
