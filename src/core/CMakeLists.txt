target_sources(pencilmark PRIVATE batch.cpp encodings.cpp givens.cpp printable.cpp puzzle.cpp result.cpp scan.cpp suggest.cpp version.cpp)
set_source_files_properties(version.cpp TARGET_DIRECTORY pencilmark PROPERTIES
                            COMPILE_DEFINITIONS PENCILMARK_VERSION="${PROJECT_VERSION}")
