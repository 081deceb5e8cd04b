# Nothing here goes into the library, and the program does not wait for it.
set(PENCILMARK_SCAN ${optional_default} CACHE STRING
    "Build pencilmark-scan: ON, OFF, or AUTO (if libpng, libjpeg and libwebp are found)")
if(NOT PENCILMARK_SCAN)
  return()
endif()

set(libraries png jpeg webp)
set(headers png.h jpeglib.h webp/decode.h)
if(EMSCRIPTEN)
  unset(libraries)
  unset(headers)
endif()
foreach(name header IN ZIP_LISTS libraries headers)
  find_path(PENCILMARK_${name}_INCLUDE_DIR ${header})
  find_library(PENCILMARK_${name}_LIBRARY ${name})
  if(PENCILMARK_${name}_INCLUDE_DIR AND PENCILMARK_${name}_LIBRARY)
    continue()
  endif()
  set(needs "Reading pictures needs ${header} and its library (Debian: libpng-dev libjpeg-dev libwebp-dev)")
  if(NOT PENCILMARK_SCAN STREQUAL "AUTO")
    message(FATAL_ERROR ${needs})
  endif()
  message(STATUS "${needs}, so pencilmark-scan is left out")
  return()
endforeach()

add_custom_command(
  OUTPUT weights.cpp
  COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/weights.bin -DOUTPUT=weights.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake weights.bin
  VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/weights.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

add_library(pencilmark-recogniser STATIC boxes.cpp cells.cpp decide.cpp grids.cpp image.cpp lines.cpp mesh.cpp network.cpp
                                         recognise.cpp seeds.cpp smoothing.cpp ${CMAKE_CURRENT_BINARY_DIR}/weights.cpp)
pencilmark_configure(pencilmark-recogniser)
target_link_libraries(pencilmark-recogniser PUBLIC pencilmark)

if(EMSCRIPTEN)
  # It stands alone, as the engine does. Its loops over pixels are worth their bytes.
  target_compile_options(pencilmark-recogniser PRIVATE -O2 -fignore-exceptions)
  add_executable(scan wasm.cpp)
  pencilmark_configure(scan)
  target_link_libraries(scan PRIVATE pencilmark-recogniser)
  target_link_options(scan PRIVATE -O2 -Wno-version-check -sMALLOC=emmalloc -sSTANDALONE_WASM --no-entry -sFILESYSTEM=0
                      -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sEXPORTED_FUNCTIONS=_malloc,_free,_pencilmark_scan)
  set_target_properties(scan PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/scan)
  return()
endif()

add_executable(pencilmark-scan decode.cpp main.cpp)
pencilmark_configure(pencilmark-scan)
foreach(name IN LISTS libraries)
  target_include_directories(pencilmark-scan SYSTEM PRIVATE ${PENCILMARK_${name}_INCLUDE_DIR})
  target_link_libraries(pencilmark-scan PRIVATE ${PENCILMARK_${name}_LIBRARY})
endforeach()
target_link_libraries(pencilmark-scan PRIVATE pencilmark-recogniser)
target_link_options(pencilmark-scan PRIVATE "LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip_dylibs,--as-needed>")
if(PENCILMARK_SANITIZE)
  target_compile_definitions(pencilmark-scan PRIVATE PENCILMARK_SANITIZED)
endif()
set_target_properties(pencilmark-scan PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} PENCILMARK_STATIC ON)
