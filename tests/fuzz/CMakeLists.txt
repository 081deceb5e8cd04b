if(NOT PENCILMARK_FUZZ)
  return()
endif()

# The readers are compiled in, with coverage, so that nothing else needs building.
file(GLOB readers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/text/*.cpp ${PROJECT_SOURCE_DIR}/src/core/*.cpp)
add_executable(fuzz-readers readers.cpp ../text/transcript.cpp ${readers})
pencilmark_configure(fuzz-readers)
target_include_directories(fuzz-readers PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(fuzz-readers PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(fuzz-readers PRIVATE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer,address,undefined)
set_target_properties(fuzz-readers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
