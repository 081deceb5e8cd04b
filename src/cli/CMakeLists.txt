# The command line and its help, which pencilmark-serve and the manual's generator share.
add_library(pencilmark-usage STATIC command_line.cpp help.cpp)
pencilmark_configure(pencilmark-usage)
target_compile_definitions(pencilmark-usage PRIVATE PENCILMARK_VERSION="${PROJECT_VERSION}")
target_link_libraries(pencilmark-usage PUBLIC pencilmark-commands)

add_executable(pencilmark-cli console.cpp file_lines.cpp file_source.cpp inputs.cpp main.cpp output.cpp session.cpp
                              shard_reader.cpp sink.cpp)
pencilmark_configure(pencilmark-cli)
target_link_libraries(pencilmark-cli PRIVATE pencilmark-usage)
set_target_properties(pencilmark-cli PROPERTIES OUTPUT_NAME pencilmark RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The sanitizers replace dlopen themselves.
if(NOT PENCILMARK_SANITIZE)
  target_sources(pencilmark-cli PRIVATE tbb_probes.cpp)
  target_link_libraries(pencilmark-cli PRIVATE ${CMAKE_DL_LIBS})
endif()
