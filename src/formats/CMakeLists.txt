# Headers alone, so nothing is linked.
find_path(PENCILMARK_RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)
target_include_directories(pencilmark SYSTEM PRIVATE ${PENCILMARK_RAPIDJSON_INCLUDE_DIR})

pencilmark_add_folder()
