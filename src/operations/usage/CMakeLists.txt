# Options as words: what the program, the server and the manual's generator share.
add_library(pencilmark-usage STATIC command_line.cpp commands.cpp ending.cpp help.cpp shard.cpp)
pencilmark_configure(pencilmark-usage)
target_link_libraries(pencilmark-usage PUBLIC pencilmark-operations)
