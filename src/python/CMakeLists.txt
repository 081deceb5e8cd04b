# Lays the package out in the build folder, with the library and the helper for pictures inside it, for PYTHONPATH=build/python.
file(GLOB modules CONFIGURE_DEPENDS pencilmark/*.py pencilmark/py.typed)
set(package ${PROJECT_BINARY_DIR}/python/pencilmark)
if(TARGET pencilmark-scan)
  list(APPEND modules $<TARGET_FILE:pencilmark-scan>)
endif()
add_custom_command(
  OUTPUT ${package}/libpencilmark.so
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${package}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${package}
  COMMAND ${CMAKE_COMMAND} -E copy ${modules} ${package}
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:pencilmark-c> ${package}/libpencilmark.so
  DEPENDS pencilmark-c ${modules}
  COMMENT "Laying out the Python package"
  VERBATIM)
add_custom_target(pencilmark-python ALL DEPENDS ${package}/libpencilmark.so)
