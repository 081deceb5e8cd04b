# All but `main`, which pencilmark-print shares.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(pencilmark-session STATIC ${sources})
pencilmark_configure(pencilmark-session)
target_link_libraries(pencilmark-session PUBLIC pencilmark-usage)

add_executable(pencilmark-cli main.cpp)
pencilmark_configure(pencilmark-cli)
target_link_libraries(pencilmark-cli PRIVATE pencilmark-session)
set_target_properties(pencilmark-cli PROPERTIES OUTPUT_NAME pencilmark RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                                PENCILMARK_STATIC ON)

if(PENCILMARK_PRINT)
  add_executable(pencilmark-print ../print/main.cpp)
  pencilmark_configure(pencilmark-print)
  target_link_libraries(pencilmark-print PRIVATE pencilmark-session)
  set_target_properties(pencilmark-print PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(pencilmark-cli pencilmark-print)
endif()

# The library names Cairo and Pango, and not every compiler drops by default what a program never calls.
if(NOT EMSCRIPTEN)
  target_link_options(pencilmark-operations INTERFACE "LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip_dylibs,--as-needed>")
endif()
