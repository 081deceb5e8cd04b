#include "server/endpoints.hpp"

#include <algorithm>
#include <array>

namespace pencilmark::server {
namespace {

using commands::Option;

struct Exposure {
  std::string_view command;
  bool slow;
  /// Separated by spaces. Those left out make several records, or say something outside the record.
  std::string_view options;
};

constexpr std::array<Exposure, 8> kExposed = {{
    {"solve", false, "unique"},
    {"count", true, "limit"},
    {"marks", false, ""},
    {"check", false, ""},
    {"hint", true, "givens detail"},
    {"explain", true, ""},
    {"rate", true, ""},
    {"generate", true, "count seed level rating technique symmetry clues"},
}};

constexpr Option kTimeLimit{
    .name = "time-limit",
    .kind = Option::Kind::seconds,
    .help = "Give up after this many seconds, or at the server's limit if that is sooner"};

}  // namespace

std::vector<Endpoint> endpoints() {
  std::vector<Endpoint> all;
  for (const auto& [name, slow, names] : kExposed) {
    const commands::Command* command = commands::find_command(name);
    std::vector<Option> options;
    for (Option option : command->options) {
      if (std::ranges::count(commands::split(names, ' '), option.name) == 0) continue;
      if (option.name == "count") {
        option.least = option.most = 1;
        option.help = "A request makes one puzzle";
      }
      options.push_back(option);
    }
    options.push_back(kTimeLimit);
    all.push_back({"/api/v1/" + std::string(name), command, slow, std::move(options)});
  }
  return all;
}

std::string key_of(std::string_view name) {
  std::string key(name);
  std::ranges::replace(key, '-', '_');
  return key;
}

}  // namespace pencilmark::server
