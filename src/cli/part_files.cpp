#include "cli/part_files.hpp"

#include <algorithm>
#include <system_error>

#include "cli/console.hpp"
#include "cli/overwrite.hpp"
#include "operations/usage/ending.hpp"

namespace pencilmark::cli {

PartFiles::PartFiles(const std::optional<std::string>& pattern, std::span<const std::string> names,
                     std::span<const std::string> inputs)
    : begun_(names.size()) {
  if (!pattern || pattern->find("%s") == std::string::npos)
    die("-o must name the parts' files, with %s for a part's name, as in -o set-%s.csv");
  for (const std::string& name : names) {
    std::string path = *pattern;
    for (std::size_t at = 0; (at = path.find("%s", at)) != std::string::npos; at += name.size())
      path.replace(at, 2, name);
    if (const std::optional<Error> refusal = usage::refusal_of_ending("split", path)) die(refusal->message);
    if (is_among(path, inputs))
      die(printable(path) + " is also the input, and is left as it was; write the parts to other files");
    const Output& file = files_.emplace_back(path);
    const auto is_same = [&](const Output& other) { return other.destination() == file.destination(); };
    if (file.destination() && std::ranges::count_if(files_, is_same) > 1)
      die(file.name() + " is the file of another part too");
  }
}

void PartFiles::take(std::vector<std::string>& texts) {
  for (std::size_t part = 0; part < texts.size(); ++part) {
    // A blank line parts a grid from what came before it, if anything did.
    const bool is_first_gap = !begun_[part] && texts[part].starts_with('\n');
    begun_[part] = begun_[part] || !texts[part].empty();
    try {
      files_[part].write(std::string_view(texts[part]).substr(is_first_gap ? 1 : 0));
    } catch (const std::system_error& error) {
      die(error.what());
    }
    texts[part].clear();
  }
}

void PartFiles::commit() {
  for (Output& file : files_) file.complete();
  for (Output& file : files_) file.commit();
}

}  // namespace pencilmark::cli
