# Highway is used as headers alone: linking its library adds milliseconds to start-up.
find_path(PENCILMARK_HWY_INCLUDE_DIR hwy/highway.h REQUIRED)

# Highway has moved its version from highway.h to base.h.
set(hwy_version "")
foreach(header highway.h base.h)
  file(STRINGS ${PENCILMARK_HWY_INCLUDE_DIR}/hwy/${header} defines REGEX "^#define HWY_(MAJOR|MINOR|PATCH) ")
  list(TRANSFORM defines REPLACE "^[^0-9]+([0-9]+).*" "\\1")
  list(APPEND hwy_version ${defines})
endforeach()
list(JOIN hwy_version . hwy_version)
if("${hwy_version}" VERSION_LESS 1.0.3)
  set(hwy_folder ${PENCILMARK_HWY_INCLUDE_DIR})
  # So that the next run looks again.
  unset(PENCILMARK_HWY_INCLUDE_DIR CACHE)
  message(FATAL_ERROR "Highway 1.0.3 or later is needed, but ${hwy_folder} has version '${hwy_version}'. Only "
          "its headers are used. Copy the hwy folder of a newer release (https://github.com/google/highway) "
          "into /usr/local/include, or name a prefix that has one in CMAKE_PREFIX_PATH.")
endif()

set(PENCILMARK_KERNELS all CACHE STRING "Instruction sets to build for: all, or native (the best of this CPU alone)")
if(PENCILMARK_KERNELS STREQUAL native AND NOT CMAKE_CROSSCOMPILING)
  # Asked at every configuration, since a build folder can move to another machine.
  try_run(native_status native_compiled ${CMAKE_CURRENT_BINARY_DIR}/native ${CMAKE_CURRENT_SOURCE_DIR}/native.cpp
          CMAKE_FLAGS -DINCLUDE_DIRECTORIES=${PROJECT_SOURCE_DIR}/src CXX_STANDARD 20 RUN_OUTPUT_VARIABLE only_isa)
elseif(NOT PENCILMARK_KERNELS MATCHES "^(all|native)$")
  message(FATAL_ERROR "PENCILMARK_KERNELS must be all or native, not '${PENCILMARK_KERNELS}'")
endif()

# Compiles the kernels for one instruction set. Each needs a row in cpu.hpp and in dispatch.cpp too.
function(pencilmark_kernel isa hwy_target)
  if(only_isa AND NOT isa STREQUAL only_isa)
    return()
  endif()
  string(TOUPPER PENCILMARK_WITH_${isa} is_built)
  set_property(SOURCE dispatch.cpp TARGET_DIRECTORY pencilmark APPEND PROPERTY COMPILE_DEFINITIONS ${is_built})
  set(target pencilmark-kernel-${isa})
  add_library(${target} OBJECT disguise.cpp bands/engine.cpp lanes/engine.cpp planes/engine.cpp)
  pencilmark_configure(${target})
  target_include_directories(${target} SYSTEM PRIVATE ${PENCILMARK_HWY_INCLUDE_DIR})
  target_compile_definitions(${target} PRIVATE PENCILMARK_ISA=${isa} HWY_COMPILE_ONLY_STATIC
                             HWY_BASELINE_TARGETS=${hwy_target} HWY_DISABLE_PCLMUL_AES)
  # Optimised in every build type, so that nothing is left out of line for the linker to share.
  target_compile_options(${target} PRIVATE -O2 ${ARGN})
  # These checks are slow to compile into unrolled code, and one instruction set is enough for them.
  if(PENCILMARK_SANITIZE MATCHES undefined AND NOT isa MATCHES "^(sse4|neon)$")
    target_compile_options(${target} PRIVATE -fno-sanitize=undefined)
  endif()
  set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF UNITY_BUILD OFF)
  target_sources(pencilmark PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

if(EMSCRIPTEN)
  pencilmark_kernel(wasm HWY_WASM)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  pencilmark_kernel(avx512 HWY_AVX3 -march=x86-64-v4 -mavx512bitalg -mgfni)
  pencilmark_kernel(avx2 HWY_AVX2 -march=x86-64-v3)
  pencilmark_kernel(sse4 HWY_SSE4 -march=x86-64-v2)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
  # Highway marks its NEON functions as using the crypto extension. The kernel calls none that does.
  pencilmark_kernel(neon HWY_NEON -march=armv8-a+crypto)
endif()
# Highway bars its plain C++ target on GCC before 12.3 for a type-based aliasing bug, which the flag avoids.
if(NOT EMSCRIPTEN)
  pencilmark_kernel(portable HWY_EMU128 -DHWY_BROKEN_EMU128=0 -fno-strict-aliasing)
endif()

# GCC otherwise reorders the sweeps' long chains of logic, and spills registers: 12% of the time on AVX2.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set_source_files_properties(planes/engine.cpp PROPERTIES COMPILE_OPTIONS "-fno-tree-reassoc;-fno-tree-ter")
endif()

target_sources(pencilmark PRIVATE dispatch.cpp)
