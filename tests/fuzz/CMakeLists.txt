if(NOT PENCILMARK_FUZZ)
  return()
endif()

function(pencilmark_fuzzed target)
  pencilmark_configure(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
  target_compile_options(${target} PRIVATE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_link_options(${target} PRIVATE -fsanitize=fuzzer,address,undefined)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()

# The code that meets a stranger's bytes is compiled in, with coverage. The engine behind it comes from the
# library, which has none, so that a puzzle's search does not steer the fuzzer.
set(src ${PROJECT_SOURCE_DIR}/src)
file(GLOB_RECURSE readers CONFIGURE_DEPENDS ${src}/formats/*.cpp ${src}/read/*.cpp)
list(FILTER readers EXCLUDE REGEX "/no_[a-z]+\\.cpp$")
add_library(fuzzed-readers OBJECT ${readers})
pencilmark_fuzzed(fuzzed-readers)
pencilmark_group_into_units(fuzzed-readers)
target_compile_options(fuzzed-readers PRIVATE -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/.ci/sanitizer-ignores.txt)
target_include_directories(fuzzed-readers SYSTEM PRIVATE ${PENCILMARK_RAPIDJSON_INCLUDE_DIR})

add_executable(fuzz-readers readers.cpp ../read/transcript.cpp)
pencilmark_fuzzed(fuzz-readers)
target_link_libraries(fuzz-readers PRIVATE fuzzed-readers pencilmark)

file(GLOB operations CONFIGURE_DEPENDS ${src}/operations/*.cpp)
add_executable(fuzz-requests requests.cpp ${operations} ${src}/server/api.cpp ${src}/server/endpoints.cpp
                             ${src}/server/message.cpp)
pencilmark_fuzzed(fuzz-requests)
target_compile_options(fuzz-requests PRIVATE -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/.ci/sanitizer-ignores.txt)
target_include_directories(fuzz-requests SYSTEM PRIVATE ${PENCILMARK_RAPIDJSON_INCLUDE_DIR})
target_link_libraries(fuzz-requests PRIVATE fuzzed-readers pencilmark)
