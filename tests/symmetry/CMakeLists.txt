pencilmark_test(symmetry SOURCES canon_test.cpp brute_force.cpp CORPUS)
# It tries three million rearrangements of each grid.
set_source_files_properties(brute_force.cpp PROPERTIES COMPILE_OPTIONS -O2)
