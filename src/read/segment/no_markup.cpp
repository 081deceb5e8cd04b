// For WebAssembly, where expat and libyaml are not packaged.

#include "read/parse/cells.hpp"
#include "read/parse/tree.hpp"
#include "read/segment/block.hpp"

namespace pencilmark::read {
namespace {

/// Takes the rest of the input, and refuses it.
class Unsupported final : public Block {
 public:
  Unsupported(std::uint64_t line, Context where, const char* format) : Block(line, where), format_(format) {}

  bool admits(std::string_view /*line*/) override { return true; }
  bool take(std::string_view /*line*/, Entries& /*out*/) override { return text.clear(), false; }
  bool finish(Entries& /*out*/) override {
    throw Malformed{"this build does not read " + format_, first_line, Code::unsupported};
  }

 private:
  std::string format_;
};

}  // namespace

std::unique_ptr<Block> start_xml(std::string_view line, std::uint64_t number, Context context) {
  line = trim(line);
  const bool starts = context.format() == InputFormat::xml || line.starts_with("<?xml") ||
                      line.starts_with("<opensudoku") || line.starts_with("<sudoku");
  return starts ? std::make_unique<Unsupported>(number, context, "XML") : nullptr;
}

std::unique_ptr<Block> start_yaml(std::string_view line, std::uint64_t number, Context context) {
  const bool starts = context.format() == InputFormat::yaml || trim(line).starts_with("- [");
  return starts ? std::make_unique<Unsupported>(number, context, "YAML") : nullptr;
}

}  // namespace pencilmark::read
