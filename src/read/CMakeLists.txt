target_sources(pencilmark PRIVATE answers.cpp attempts.cpp brackets.cpp cells.cpp claims.cpp clean_lines.cpp
                                  columns.cpp detector.cpp entry.cpp finder.cpp grid.cpp json.cpp line.cpp names.cpp
                                  parse.cpp reader.cpp row.cpp rules.cpp shapes.cpp sized_grid.cpp sizes.cpp
                                  sources.cpp table.cpp unicode.cpp input.cpp)
if(EMSCRIPTEN)
  target_sources(pencilmark PRIVATE no_decoding.cpp no_markup.cpp)
else()
  target_sources(pencilmark PRIVATE decoding.cpp xml.cpp yaml.cpp)
  pencilmark_use_library(expat expat.h libexpat1-dev)
  pencilmark_use_library(yaml yaml.h libyaml-dev)
  pencilmark_use_library(z zlib.h zlib1g-dev)
  pencilmark_use_library(uchardet uchardet/uchardet.h libuchardet-dev)
  find_package(Iconv REQUIRED)
  if(NOT Iconv_IS_BUILT_IN)
    pencilmark_use_library(iconv iconv.h libiconv)
  endif()
endif()
