# The engine as WebAssembly, behind the C interface. It stands alone: engine.ts loads it, and no script of Emscripten's
# does. Each engine has its own table of operations, and the linker leaves out what that does not reach.
function(pencilmark_engine target folder)
  add_executable(${target} ../c/pencilmark.cpp ../operations/table.cpp)
  pencilmark_configure(${target})
  target_link_libraries(${target} PRIVATE pencilmark-operations)
  set(exports call error error_cause error_code free ${ARGN})
  list(JOIN exports ,_pencilmark_ exports)
  target_link_options(${target} PRIVATE -Oz -Wno-version-check -sMALLOC=emmalloc -sSTANDALONE_WASM --no-entry -sFILESYSTEM=0
                      -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sEXPORTED_FUNCTIONS=_malloc,_pencilmark_${exports})
  # In order of their names, a template's instances lie side by side, and compress better. The map keeps the names
  # until then.
  target_link_options(${target} PRIVATE --emit-symbol-map -sBINARYEN_EXTRA_PASSES=reorder-functions-by-name)
  set_target_properties(${target} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
endfunction()

pencilmark_engine(board site)
target_compile_definitions(board PRIVATE PENCILMARK_BOARD_ONLY)

# `./dev wasm` adds the rest of the package.
pencilmark_engine(engine npm commands solve version)
configure_file(package.json.in ${PROJECT_BINARY_DIR}/npm/package.json @ONLY)
configure_file(README.md ${PROJECT_BINARY_DIR}/npm/README.md COPYONLY)

# Cleaning up after an exception takes much code. It is left out where only a lack of memory can throw one.
set(carefree draw logic/patterns report rules search symmetry)
foreach(folder IN LISTS carefree)
  file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/src/${folder}/*.?pp)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} catches REGEX "catch \\(")
    if(catches)
      message(FATAL_ERROR "${source} catches an exception, so take ${folder} out of this list")
    endif()
  endforeach()
  pencilmark_folder_options(${folder} -fignore-exceptions)
endforeach()
target_compile_options(pencilmark-operations PRIVATE -fignore-exceptions)
