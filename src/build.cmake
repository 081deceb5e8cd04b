# Build options, and the settings that every target of this project shares. Nothing here touches a
# directory-wide or global flag, so a parent project's build is left as it is.

if(PROJECT_IS_TOP_LEVEL)
  set(optional_default AUTO)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
else()
  set(optional_default OFF)
endif()
set(PENCILMARK_TESTS ${optional_default} CACHE STRING "Build the tests: ON, OFF, or AUTO (if Catch2 is found)")
set(PENCILMARK_SERVER ${optional_default} CACHE STRING
    "Build pencilmark-serve: ON, OFF, or AUTO (if Boost and npm are found)")
option(PENCILMARK_PROGRAM "Build the pencilmark program" ${PROJECT_IS_TOP_LEVEL})
option(PENCILMARK_C "Build the C library and the Python package" ${PROJECT_IS_TOP_LEVEL})
option(PENCILMARK_PRINT "Build printing: pages and books" ON)
option(PENCILMARK_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(PENCILMARK_WERROR "Treat warnings as errors" OFF)
option(PENCILMARK_FUZZ "Build the fuzz targets (need Clang)" OFF)
set(PENCILMARK_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

# ./dev run starts a new folder with no more than solving on this CPU needs, and the other engines less optimised.
# That holds for one configuration, so whatever is later built or installed from the folder is whole.
if(PENCILMARK_SCOPE STREQUAL quick)
  set(PENCILMARK_PRINT OFF)
  set(PENCILMARK_KERNELS native)
  set(PENCILMARK_SCOPE was-quick CACHE INTERNAL "" FORCE)
else()
  set(PENCILMARK_SCOPE whole CACHE INTERNAL "" FORCE)
endif()

# It writes to the cache, which belongs to the parent project.
if(PENCILMARK_INSTALL)
  include(GNUInstallDirs)
endif()

if(PENCILMARK_TESTS STREQUAL "AUTO")
  find_package(Catch2 QUIET)
elseif(PENCILMARK_TESTS)
  find_package(Catch2 REQUIRED)
endif()
set(PENCILMARK_TESTS_ENABLED OFF)
if(PENCILMARK_TESTS AND Catch2_FOUND)
  set(PENCILMARK_TESTS_ENABLED ON)
endif()

# Compiling many files as one takes a fraction of the time, but a compiler cache does better with them apart.
if(CMAKE_CXX_COMPILER_LAUNCHER)
  set(unity_default OFF)
else()
  set(unity_default ON)
endif()
option(PENCILMARK_UNITY "Compile the files in a few large units" ${unity_default})

# RapidJSON 1.1.0 assigns to a constant in a member that nothing uses, which these compilers refuse as they parse it.
# They get a copy of that header without the line.
if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 14) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19) OR
   CMAKE_CXX_COMPILER_ID STREQUAL AppleClang)
  find_path(PENCILMARK_RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)
  file(READ ${PENCILMARK_RAPIDJSON_INCLUDE_DIR}/rapidjson/document.h header)
  string(REPLACE "GenericStringRef& operator=(const GenericStringRef& rhs) { s = rhs.s; length = rhs.length; }" ""
         header "${header}")
  string(REPLACE "#include \"" "#include \"rapidjson/" header "${header}")
  set(mended_headers ${PROJECT_BINARY_DIR}/mended)
  file(GENERATE OUTPUT ${mended_headers}/rapidjson/document.h CONTENT "#pragma GCC system_header\n${header}")
endif()

function(pencilmark_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD ${PENCILMARK_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  # Without -fno-semantic-interposition, -fPIC stops inlining.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -fno-semantic-interposition)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # These misfire inside std::string wherever "text" + string happens to be inlined (GCC bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND PENCILMARK_UNITY)
    # It takes each joined file for a header.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
  endif()
  if(mended_headers)
    # Not SYSTEM, which would come after the folders that a toolchain's own configuration names.
    target_include_directories(${target} BEFORE PRIVATE ${mended_headers})
  endif()
  if(PENCILMARK_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(PENCILMARK_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${PENCILMARK_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(${target} PRIVATE -fsanitize=${PENCILMARK_SANITIZE})
  endif()
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/units.cmake)
