# The engine as WebAssembly, behind the C interface. `./dev wasm` adds the rest of the package.
add_executable(engine ../c/pencilmark.cpp)
pencilmark_configure(engine)
target_link_libraries(engine PRIVATE pencilmark-operations)
target_link_options(engine PRIVATE -Oz -Wno-version-check -sMALLOC=emmalloc
                    --no-entry -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
                    -sSTACK_SIZE=4MB -sENVIRONMENT=web,worker,node -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
                    -sEXPORTED_FUNCTIONS=_pencilmark_call,_pencilmark_solve,_pencilmark_error,_pencilmark_version,_pencilmark_free,_malloc
                    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/npm)
configure_file(package.json.in ${PROJECT_BINARY_DIR}/npm/package.json @ONLY)

# Cleaning up after an exception takes much code. It is left out where only a lack of memory can throw one.
get_target_property(sources pencilmark SOURCES)
list(FILTER sources INCLUDE REGEX "/src/(answers|generate|logic/patterns|report|rules|rules/kinds|rules/propagators|search)/[a-z_]+\\.cpp$")
set_property(SOURCE ${sources} TARGET_DIRECTORY pencilmark APPEND PROPERTY COMPILE_OPTIONS -fignore-exceptions)
target_compile_options(pencilmark-operations PRIVATE -fignore-exceptions)
