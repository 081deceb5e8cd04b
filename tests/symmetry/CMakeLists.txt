pencilmark_test(symmetry SOURCES canon_test.cpp shuffle_test.cpp brute_force.cpp CORPUS)
target_link_libraries(test-symmetry PRIVATE test-support-variants)
# It tries three million rearrangements of each grid.
set_source_files_properties(brute_force.cpp PROPERTIES COMPILE_OPTIONS -O2)
