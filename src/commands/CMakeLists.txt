# The commands, free of files and terminals, so that the program and the server share them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(pencilmark-commands STATIC ${sources})
pencilmark_configure(pencilmark-commands)
target_link_libraries(pencilmark-commands PUBLIC pencilmark)
