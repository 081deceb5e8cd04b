# The engine as WebAssembly, behind the C interface. It stands alone: engine.ts loads it, and no script of Emscripten's
# does. `./dev wasm` adds the rest of the package.
add_executable(engine ../c/pencilmark.cpp)
pencilmark_configure(engine)
target_link_libraries(engine PRIVATE pencilmark-operations)
set(exports call commands solve error error_cause error_code version free)
list(JOIN exports ,_pencilmark_ exports)
target_link_options(engine PRIVATE -Oz -Wno-version-check -sMALLOC=emmalloc -sSTANDALONE_WASM --no-entry -sFILESYSTEM=0
                    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sEXPORTED_FUNCTIONS=_malloc,_pencilmark_${exports})
set_target_properties(engine PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/npm)
configure_file(package.json.in ${PROJECT_BINARY_DIR}/npm/package.json @ONLY)
configure_file(README.md ${PROJECT_BINARY_DIR}/npm/README.md COPYONLY)

# Cleaning up after an exception takes much code. It is left out where only a lack of memory can throw one.
set(carefree draw generate logic/patterns report rules search symmetry)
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
