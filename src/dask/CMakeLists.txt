# The launcher finds the package by `dask_folder`, which is relative to the launcher unless it is absolute.
set(dask_folder ${CMAKE_CURRENT_SOURCE_DIR})
set(executable OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
configure_file(launcher.py ${PROJECT_BINARY_DIR}/pencilmark-dask @ONLY FILE_PERMISSIONS ${executable})

if(PENCILMARK_INSTALL)
  file(RELATIVE_PATH dask_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/pencilmark)
  configure_file(launcher.py pencilmark-dask @ONLY)
  install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/pencilmark-dask TYPE BIN)
  install(DIRECTORY pencilmark_dask DESTINATION ${CMAKE_INSTALL_DATADIR}/pencilmark PATTERN __pycache__ EXCLUDE)
endif()
