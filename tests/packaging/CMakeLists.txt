if(NOT TARGET pencilmark-manual OR PENCILMARK_SANITIZE)
  return()
endif()

string(REPLACE ";" ":" prefixes "${CMAKE_PREFIX_PATH};$ENV{CMAKE_PREFIX_PATH}")
foreach(suite install deb embed quick)
  pencilmark_python_test(package-${suite} test_${suite} LABELS slow ENVIRONMENT
                         PENCILMARK_BUILD=${PROJECT_BINARY_DIR} PENCILMARK_CONFIG=$<CONFIG> CXX=${CMAKE_CXX_COMPILER}
                         PENCILMARK_HAS_SERVER=$<TARGET_EXISTS:pencilmark-serve> CMAKE_PREFIX_PATH=${prefixes}
                         PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support)
endforeach()
# Each writes a manifest into the build folder.
set_tests_properties(package-install package-deb PROPERTIES RESOURCE_LOCK install)
