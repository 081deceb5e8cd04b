# Writes the file INPUT as the C++ source OUTPUT. A string compiles far faster than a list of numbers.
file(READ ${INPUT} bytes HEX)
file(SIZE ${INPUT} size)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE ${OUTPUT} "#include \"scan/network.hpp\"
std::string_view pencilmark::scanning::packed_weights() { return {\"${bytes}\", ${size}}; }
")
