pencilmark_add_folder()
if(NOT draw IN_LIST modules)
  add_subdirectory(../draw ../draw)
endif()
