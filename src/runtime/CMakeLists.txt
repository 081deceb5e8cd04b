if(EMSCRIPTEN)
  target_sources(pencilmark PRIVATE one_thread.cpp)
  return()
endif()

target_sources(pencilmark PRIVATE cpus.cpp helpers.cpp tasks.cpp)
target_link_libraries(pencilmark PRIVATE ${CMAKE_DL_LIBS})

# oneTBB's library is not instrumented, so ThreadSanitizer would misreport the half of it that is in headers.
# This file holds all of that half, and tells the sanitizer of each fork and join instead.
if(PENCILMARK_SANITIZE MATCHES thread)
  set_source_files_properties(tasks.cpp TARGET_DIRECTORY pencilmark PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS "-fno-sanitize=thread;-DPENCILMARK_TSAN")
endif()
