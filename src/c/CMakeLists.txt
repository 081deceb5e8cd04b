# libpencilmark.so, which exports the functions of pencilmark.h and nothing else.
add_library(pencilmark-c SHARED pencilmark.cpp)
add_library(pencilmark::c ALIAS pencilmark-c)
pencilmark_configure(pencilmark-c)
target_include_directories(pencilmark-c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(pencilmark-c PRIVATE pencilmark-operations)
if(APPLE)
  target_link_options(pencilmark-c PRIVATE "LINKER:-exported_symbol,_pencilmark_*")
else()
  target_link_options(pencilmark-c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
set_target_properties(pencilmark-c PROPERTIES OUTPUT_NAME pencilmark EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION 1
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} INTERFACE_COMPILE_FEATURES ""
                      LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
