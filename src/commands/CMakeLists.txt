# The commands, free of files and terminals, so that the program and the server share them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(pencilmark-commands STATIC ${sources})
pencilmark_configure(pencilmark-commands)
target_link_libraries(pencilmark-commands PUBLIC pencilmark)

set(rows "")
foreach(name solve count marks check convert hint explain rate generate minimize canon print serve)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp)
    string(APPEND rows "ROW(${name}_command) ")
  endif()
endforeach()
set_source_files_properties(table.cpp PROPERTIES COMPILE_DEFINITIONS "PENCILMARK_ROWS=${rows}")
