# How the library is cut into translation units, and how hard each is optimised. Both decide the time of a first build.

# A row is a unit's name, its level of optimisation, and the folders and files that it takes. A file goes to the first
# row that matches. Each unit instantiates the same strings and vectors anew, so there are few. -O1 compiles in half the
# time of -O2, and is for code that no large batch waits for. -Og saves another third.
set(beyond_solving -O2)
set(front_ends -O1)
if(PENCILMARK_SCOPE STREQUAL was-quick)
  set(beyond_solving -O1)
  set(front_ends -Og)
endif()
set(pencilmark_units
    "classic -O3 core|marks|runtime|search|symmetry|generate/(grid|thinning)"
    "rules -O2 rules"
    "generate ${beyond_solving} generate"
    "logic ${beyond_solving} logic"
    "lines -O2 read/(clean|reader)|formats/(line|grid_text|picture)|report/(solving|row)|answers/batch"
    "read -O1 formats|read"
    "report ${front_ends} answers|draw|report"
    "print -O1 print")
# The fuzzers put readers of their own in the place of the library's, so those must share no unit with other code.
if(PENCILMARK_SANITIZE)
  list(FILTER pencilmark_units EXCLUDE REGEX "^lines ")
endif()

# Sets `result` to whether a source is one of `paths`, or is under one.
function(pencilmark_is_among source paths result)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src)
  string(REGEX MATCH "^(${paths})(/|\\.cpp$)" found ${source})
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Sets `unit` and `level` for a source. One that no row takes is compiled with its folder, as the build type says. So
# is all of WebAssembly, whose options go by folder.
function(pencilmark_find_unit source)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src)
  string(MAKE_C_IDENTIFIER ${folder} unit)
  set(level "")
  foreach(row IN LISTS pencilmark_units)
    separate_arguments(row)
    list(POP_BACK row paths)
    pencilmark_is_among(${source} ${paths} is_taken)
    if(is_taken AND NOT EMSCRIPTEN)
      list(POP_FRONT row unit level)
      break()
    endif()
  endforeach()
  set(unit ${unit} PARENT_SCOPE)
  set(level ${level} PARENT_SCOPE)
endfunction()

function(pencilmark_sources_of target result)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Puts each source into its unit. A file with flags of its own stays apart.
function(pencilmark_group_into_units target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  pencilmark_sources_of(${target} sources)
  foreach(source IN LISTS sources)
    pencilmark_find_unit(${source})
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

# Adds compiler options for a source of the library. An option on a source would take it out of its unit, so in a unity
# build the unit gets it.
function(pencilmark_source_options source)
  get_source_file_property(own_options ${source} TARGET_DIRECTORY pencilmark COMPILE_OPTIONS)
  if(PENCILMARK_UNITY AND NOT own_options)
    pencilmark_find_unit(${source})
    set(source ${PROJECT_BINARY_DIR}/src/CMakeFiles/pencilmark.dir/Unity/unity_${unit}_cxx.cxx)
  endif()
  get_property(options SOURCE ${source} TARGET_DIRECTORY pencilmark PROPERTY COMPILE_OPTIONS)
  if(NOT ";${options};" MATCHES ";${ARGN};")
    set_property(SOURCE ${source} TARGET_DIRECTORY pencilmark APPEND PROPERTY COMPILE_OPTIONS ${ARGN})
  endif()
endfunction()

function(pencilmark_folder_options folders)
  pencilmark_sources_of(pencilmark sources)
  foreach(source IN LISTS sources)
    pencilmark_is_among(${source} ${folders} is_taken)
    if(is_taken)
      pencilmark_source_options(${source} ${ARGN})
    endif()
  endforeach()
endfunction()

# Gives a plain Release build the levels of the table, and its front ends theirs. Under a sanitizer, what has -O1 gets
# -O0, which compiles in a third of the time, and the rest is left as it is.
function(pencilmark_spare_optimisation)
  if(PENCILMARK_SANITIZE)
    set(lowest -O0)
  elseif(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_CXX_FLAGS_RELEASE MATCHES -O3)
    set(lowest ${front_ends})
  else()
    return()
  endif()
  pencilmark_sources_of(pencilmark sources)
  foreach(source IN LISTS sources)
    pencilmark_find_unit(${source})
    if(level AND NOT PENCILMARK_SANITIZE)
      pencilmark_source_options(${source} ${level})
    elseif(level STREQUAL -O1)
      pencilmark_source_options(${source} ${lowest})
    endif()
  endforeach()
  foreach(target operations usage session c serve print)
    if(TARGET pencilmark-${target})
      target_compile_options(pencilmark-${target} PRIVATE ${lowest})
    endif()
  endforeach()
endfunction()
