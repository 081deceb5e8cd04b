# What the front ends share. It uses the library through its public headers alone.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
  # Each engine of src/npm has its own.
  list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/table.cpp)
endif()
add_library(pencilmark-operations STATIC ${sources})
pencilmark_configure(pencilmark-operations)
target_include_directories(pencilmark-operations SYSTEM PUBLIC ${PENCILMARK_RAPIDJSON_INCLUDE_DIR})
target_link_libraries(pencilmark-operations PUBLIC pencilmark)
