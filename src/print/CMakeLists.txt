target_sources(pencilmark PRIVATE characters.cpp layout.cpp pdf.cpp svg.cpp)

# libharu is loaded by name on first use: linked, it and libpng and zlib would slow every start.
find_path(PENCILMARK_HPDF_INCLUDE_DIR hpdf.h)
find_library(PENCILMARK_HPDF_LIBRARY hpdf)
if(NOT PENCILMARK_HPDF_INCLUDE_DIR OR NOT PENCILMARK_HPDF_LIBRARY)
  message(STATUS "libharu was not found, so print will write SVG only")
  return()
endif()

file(REAL_PATH ${PENCILMARK_HPDF_LIBRARY} runtime_name)
if(CMAKE_OBJDUMP)
  execute_process(COMMAND ${CMAKE_OBJDUMP} -p ${runtime_name} OUTPUT_VARIABLE headers ERROR_QUIET)
  if(headers MATCHES "SONAME +([^ \n]+)")
    set(runtime_name ${CMAKE_MATCH_1})
  endif()
endif()
set_source_files_properties(pdf.cpp TARGET_DIRECTORY pencilmark PROPERTIES
                            COMPILE_DEFINITIONS "PENCILMARK_HPDF=\"${runtime_name}\";PENCILMARK_HPDF_PATH=\"${PENCILMARK_HPDF_LIBRARY}\"")
target_include_directories(pencilmark SYSTEM PRIVATE ${PENCILMARK_HPDF_INCLUDE_DIR})
target_link_libraries(pencilmark PRIVATE ${CMAKE_DL_LIBS})
