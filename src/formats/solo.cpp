// Game IDs of Simon Tatham's Solo.

#include <algorithm>

#include "formats/forms.hpp"

namespace pencilmark::formats {
namespace {

/// The open edges that `z` stands for. Solo writes it for 25 and reads it as 26, so both are tried.
constexpr int kRunWritten = 25, kRunRead = 26;

struct Parameters {
  Box box;
  bool jigsaw = false, diagonals = false, killer = false;
};

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of(kDecimals));
  text.remove_prefix(digits.size());
  return digits;
}

bool take(std::string_view& text, std::string_view word) {
  const bool found = text.starts_with(word);
  if (found) text.remove_prefix(word.size());
  return found;
}

Parameters parameters_from(std::string_view text) {
  Parameters found;
  const auto side = [&] { return std::min(1000, number_of(take_digits(text), "a Solo size")); };
  found.box.rows = found.box.columns = side();
  const bool two_sides =
      text.size() > 1 && kDecimals.find(text[1]) != std::string_view::npos && take(text, "x");
  if (two_sides) found.box.columns = side();
  while (!text.empty()) {
    if (take(text, "j")) {
      found.jigsaw = true;
    } else if (take(text, "x")) {
      found.diagonals = true;
    } else if (take(text, "k")) {
      found.killer = true;
    } else {
      const auto settings = {"a",   "r2", "r4", "m2", "m4", "m8", "md2",
                             "md4", "dt", "db", "di", "da", "de", "du"};
      if (std::none_of(settings.begin(), settings.end(),
                       [&](const char* word) { return take(text, word); })) {
        throw Refusal("unknown Solo parameter " + in_double_quotes(text));
      }
    }
  }
  if (found.jigsaw && !two_sides) found.box.columns = 1;
  return found;
}

std::vector<int> numbers_from(std::string_view text, int size, const std::string& what) {
  std::vector<int> numbers;
  while (!text.empty() && std::ssize(numbers) <= size * size) {
    if (text[0] >= 'a' && text[0] <= 'z') {
      numbers.resize(numbers.size() + (text[0] - 'a' + 1));
      text.remove_prefix(1);
    } else if (!take(text, "_")) {
      if (kDecimals.find(text[0]) == std::string_view::npos)
        throw Refusal("Solo's " + what + " cannot hold " + in_double_quotes(text.substr(0, 1)));
      numbers.push_back(number_of(take_digits(text), "each of Solo's " + what));
    }
  }
  if (std::ssize(numbers) != size * size)
    throw Refusal("Solo's " + what + " do not cover " + std::to_string(size * size) + " cells");
  return numbers;
}

/// The cells on either side of each inner edge, in Solo's order.
std::vector<std::pair<int, int>> edges_of(int size) {
  std::vector<std::pair<int, int>> edges;
  for (int cell = 0; cell < size * size; ++cell) {
    if (cell % size < size - 1) edges.emplace_back(cell, cell + 1);
  }
  for (int column = 0; column < size; ++column) {
    for (const int cell : run_of(column, size, size - 1)) edges.emplace_back(cell, cell + size);
  }
  return edges;
}

/// A label for each cell, which the cells between the same walls share.
std::vector<int> labels_from(std::string_view text, int size) {
  const auto edges = edges_of(size);
  if (text.size() > edges.size() + 1 ||
      text.find_first_not_of("_abcdefghijklmnopqrstuvwxyz") != std::string_view::npos) {
    throw Refusal("Solo's walls are malformed: " + in_double_quotes(text));
  }
  for (const int run : {kRunWritten, kRunRead}) {
    std::vector<bool> open;
    for (const char symbol : text) {
      open.insert(open.end(), symbol == '_' ? 0 : symbol == 'z' ? run : symbol - 'a' + 1, true);
      if (symbol != 'z') open.push_back(false);
    }
    if (open.size() != edges.size() + 1) continue;
    std::vector<int> labels = run_of(0, 1, size * size);
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const int from = labels[edges[i].second], to = labels[edges[i].first];
      if (open[i]) std::replace(labels.begin(), labels.end(), from, to);
    }
    return labels;
  }
  throw Refusal("Solo's walls do not cover " + std::to_string(edges.size()) + " edges");
}

void add_cages(std::string_view walls, std::string_view sum_text, int size, std::vector<Rule>& rules) {
  const std::vector<int> sums = numbers_from(sum_text, size, "sums");
  for (const Cells& cells : cells_by_label(labels_from(walls, size))) {
    if (cells.empty()) continue;
    const auto has_sum = [&](int cell) { return sums[cell] != 0; };
    if (std::count_if(cells.begin(), cells.end(), has_sum) != 1) {
      throw Refusal("the cage at " + Geometry::usual(size).name(cells[0]) + " must have exactly one sum");
    }
    rules.push_back({Kind::cage, cells, sums[*std::find_if(cells.begin(), cells.end(), has_sum)]});
  }
}

std::string numbers_text(const std::vector<int>& numbers) {
  std::string text;
  for (const int number : numbers) {
    const char last = text.empty() ? 'z' : text.back();
    if (number != 0) {
      text += (last <= '9' ? "_" : "") + std::to_string(number);
    } else if (last >= 'a' && last < 'z') {
      ++text.back();
    } else {
      text += 'a';
    }
  }
  return text;
}

std::string walls_text(const std::vector<int>& labels, int size) {
  const std::vector<Cells> areas = cells_by_label(labels);
  if (has(labels, -1) || std::any_of(areas.begin(), areas.end(), [&](const Cells& area) {
        return connected_parts(area, Geometry::usual(size)).size() > 1;
      })) {
    throw Refusal("Solo needs regions and cages that are connected and cover the grid; write it as fpuzzles");
  }
  std::string text;
  int run = 0;
  const auto wall = [&] {
    for (; run > kRunWritten; run -= kRunRead) text += 'z';
    text += run == 0 ? '_' : static_cast<char>('a' + run - 1);
    run = 0;
  };
  for (const auto& edge : edges_of(size)) {
    if (labels[edge.first] == labels[edge.second]) {
      ++run;
    } else {
      wall();
    }
  }
  wall();
  return text;
}

}  // namespace

Document read_solo(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) {
    throw Refusal(
        "a Solo random seed holds no puzzle; copy the game ID from Game > Specific, which has a colon");
  }
  const Parameters parameters = parameters_from(text.substr(0, colon));
  const int size = checked_size(parameters.box.rows * parameters.box.columns);
  const std::vector<std::string_view> parts = words_between(text.substr(colon + 1), CharSet(","));
  if (const int expected = 1 + parameters.jigsaw + 2 * parameters.killer; std::ssize(parts) != expected) {
    throw Refusal("this Solo game ID needs " + std::to_string(expected) + " parts after its colon, not " +
                  std::to_string(parts.size()));
  }
  const std::vector<int> numbers = numbers_from(parts[0], size, "givens");
  if (const int most = *std::max_element(numbers.begin(), numbers.end()); most > size) {
    throw Refusal("a given is " + std::to_string(most) + ", but digits end at " + std::to_string(size));
  }
  std::vector<Rule> rules = parameters.diagonals ? both_diagonals() : std::vector<Rule>();
  if (parameters.killer) add_cages(parts[parts.size() - 2], parts.back(), size, rules);
  return {puzzle_of(size,
                    parameters.jigsaw ? labels_from(parts[1], size)
                                      : accepted(Geometry::make(parameters.box)).regions(),
                    std::move(rules), Grid(numbers.begin(), numbers.end())),
          Form::solo};
}

std::string write_solo(const variants::Puzzle& puzzle) {
  const Rules& rules = puzzle.rules();
  const Caged parts = caged(rules, "a Solo game ID");
  const std::optional<Box> box = rules.box();
  const bool jigsaw = !box || box->rows == 1 || box->columns == 1, killer = !parts.sums.empty();
  std::string text = jigsaw ? std::to_string(rules.size()) + "j"
                            : std::to_string(box->rows) + "x" + std::to_string(box->columns);
  text.append(parts.diagonals ? "x" : "").append(killer ? "k:" : ":");
  text += numbers_text({puzzle.givens().begin(), puzzle.givens().end()});
  if (jigsaw) text += "," + walls_text(rules.regions(), rules.size());
  if (!killer) return text;
  std::vector<int> sums(parts.labels.size());
  for (const Cells& cage : cells_by_label(parts.labels)) sums[cage[0]] = parts.sums[parts.labels[cage[0]]];
  return text + "," + walls_text(parts.labels, rules.size()) + "," + numbers_text(sums);
}

}  // namespace pencilmark::formats
