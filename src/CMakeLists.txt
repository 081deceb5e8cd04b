find_package(TBB 2021 REQUIRED COMPONENTS tbb)

add_library(pencilmark STATIC)
add_library(pencilmark::pencilmark ALIAS pencilmark)
pencilmark_configure(pencilmark)
target_include_directories(pencilmark PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                             $<INSTALL_INTERFACE:include>)
target_link_libraries(pencilmark PRIVATE TBB::tbb)

set(modules core runtime marks kernel search text logic generate canon print)
if(PENCILMARK_PROGRAM)
  list(APPEND modules commands cli server)
endif()
foreach(module IN LISTS modules)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${module}/CMakeLists.txt)
    add_subdirectory(${module})
  endif()
endforeach()
