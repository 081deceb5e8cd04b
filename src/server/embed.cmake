# Builds the web board in WEB with NPM into the folder PAGE, then writes it and the file COMPONENTS as the
# C++ source OUTPUT, which defines what assets.hpp declares.

function(npm)
  execute_process(COMMAND ${NPM} ${ARGN} WORKING_DIRECTORY ${WEB} RESULT_VARIABLE status
                  OUTPUT_VARIABLE log ERROR_VARIABLE log)
  if(NOT status EQUAL 0)
    list(JOIN ARGN " " words)
    message(FATAL_ERROR "npm ${words} failed in ${WEB}:\n${log}")
  endif()
endfunction()

function(build_page)
  # Every build folder shares the one node_modules.
  file(LOCK ${WEB}/.cache/build.lock GUARD FUNCTION)
  if(${WEB}/package-lock.json IS_NEWER_THAN ${WEB}/node_modules/.package-lock.json)
    npm(ci --include=dev --no-audit --no-fund)
  endif()
  npm(run build -- --outDir ${PAGE} --emptyOutDir)
endfunction()

# Sets `view` to a std::string_view of the file's bytes.
function(view_of file)
  file(READ ${file} hex HEX)
  file(SIZE ${file} size)
  string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
  set(view "{\"${escaped}\", ${size}}" PARENT_SCOPE)
endfunction()

build_page()

set(rows "")
file(GLOB_RECURSE files RELATIVE ${PAGE} ${PAGE}/*)
foreach(file IN LISTS files)
  view_of(${PAGE}/${file})
  string(APPEND rows "      {\"/${file}\", ${view}},\n")
endforeach()
view_of(${COMPONENTS})

file(WRITE ${OUTPUT} "// Written by embed.cmake.
#include \"server/assets.hpp\"

namespace pencilmark::server {

std::span<const Asset> page_assets() {
  static constexpr Asset kAssets[] = {
${rows}  };
  return kAssets;
}

std::string_view openapi_components() { return ${view}; }

}  // namespace pencilmark::server
")
