#include "read/sizes.hpp"

#include <algorithm>

#include "pencilmark/variants_text.hpp"
#include "read/row.hpp"

namespace pencilmark::text {
namespace {

using variants::Form;

constexpr CharSet kBetweenWords(" \t,;|\"'[](){}:=");

constexpr CharSet kAroundLink("<>(),'");

bool is_symbol(char c) { return is_cell(c) || is_letter(c); }
bool is_lower(char c) { return c >= 'a' && c <= 'z' && c != 'x'; }

/// Whether a run of symbols is cells, rather than a word, a hash or a rule.
bool is_run(std::string_view word) {
  if (!std::ranges::all_of(word, is_symbol) || word.find_first_not_of("-*_") == kNowhere) return false;
  return std::ranges::none_of(word, is_lower) || 4 * std::ranges::count(word, '.') >= std::ssize(word);
}

bool is_number_up_to(std::string_view word, std::size_t most) {
  return word.size() == 2 && is_digit(word[0]) && is_digit(word[1]) &&
         static_cast<std::size_t>(10 * (word[0] - '0') + word[1] - '0') <= most;
}

bool is_solo_id(std::string_view word) {
  const std::size_t mark = word.substr(0, 16).find_first_of(":#");
  if (mark == kNowhere || mark < 2 || !is_given(word[0]) || word.size() < mark + 2) return false;
  const std::string_view head = word.substr(0, mark);
  const std::string_view body = word.substr(mark + 1);
  const bool has_size =
      (head[1] == 'x' && head.size() > 2 && is_digit(head[2]) && (head[0] - '0') * (head[2] - '0') < 32) ||
      head.find('j') < 3;
  const auto in_id = [](char c) { return is_digit(c) || (c >= 'a' && c <= 'z') || c == '_' || c == ','; };
  return has_size && std::ranges::all_of(head, in_id) && std::ranges::all_of(body, in_id) &&
         (body.size() != kCellCount || !all_cells(body)) &&
         (body.size() < 3 || std::ranges::any_of(body, is_digit));
}

bool is_short_killer(std::string_view word) {
  static constexpr CharSet kPointers("<>^v`'");
  return word.size() >= 72 && word.size() <= 90 && std::ranges::count_if(word, std::cref(kPointers)) >= 12 &&
         std::ranges::count_if(word, is_letter) >= 4 && std::ranges::all_of(word, [](char c) {
           return is_digit(c) || is_letter(c) || CharSet("<>^`',.")(c);
         });
}

/// Whether the word holds a puzzle. Alone on its line, a short link is meant to.
bool is_link(std::string_view word, bool alone) {
  const auto has = [&](std::string_view part) { return word.substr(0, 100).find(part) != kNowhere; };
  if (word.size() < 16) return false;
  for (const std::string_view start : {"N4Ig", "fpuzzlesN4", "fpuzN4", "sclN4", "ctcN4"}) {
    if (word.starts_with(start)) return true;
  }
  if (word.starts_with("scf")) return alone && word.size() > 20 && word.find_first_of("._/") == kNowhere;
  if (word.find('/') == kNowhere) return false;
  const bool known = has("f-puzzles.com/") || has("sudokupad.app/") || has("crackingthecryptic.com/");
  return (known && (has("N4") || has("/scf"))) || (alone && (known || has("tinyurl.com/")));
}

/// Whether the labels mark out connected regions, as the digits of a solution never do.
bool are_regions(std::string_view labels, int side) {
  int joined = 0;
  for (int cell = 0; cell < side * side; ++cell) {
    joined += cell % side > 0 && labels[cell] == labels[cell - 1] ? 1 : 0;
    joined += cell >= side && labels[cell] == labels[cell - side] ? 1 : 0;
  }
  return joined >= side * (side - 1) &&
         std::ranges::all_of(labels, [&](char label) { return std::ranges::count(labels, label) == side; });
}

/// Where solutions are wanted, the one in the rest of a puzzle's line.
Content or_its_solution(Content puzzle, std::string_view rest, Context context) {
  for (std::string_view word;
       context.prefer != Prefer::puzzles && !(word = take_word(rest, kBetweenWords)).empty();) {
    if (side_of(word.size()) != 0 && is_run(word))
      return read_symbols(std::vector{std::string(word)}, context);
  }
  return puzzle;
}

/// Givens and then regions, as one word or two.
std::optional<Content> read_jigsaw_line(std::string_view line, const Words& words, Context context) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const bool pair =
        i + 1 < words.size() && words[i].size() == words[i + 1].size() && side_of(words[i].size()) != 0;
    const std::size_t cells = pair ? words[i].size() : words[i].size() / 2;
    const int side = pair || words[i].size() % 2 == 0 ? side_of(cells) : 0;
    const std::string_view labels = pair ? words[i + 1] : words[i].substr(cells);
    if (side == 0 || !is_run(words[i].substr(0, cells)) || !are_regions(labels, side)) continue;
    Result<variants::Document> document =
        variants::read(std::string(words[i].substr(0, cells)).append(" ").append(labels));
    if (!document || document->form != Form::jigsaw) continue;
    const std::string_view rest =
        line.substr(static_cast<std::size_t>(labels.data() - line.data()) + labels.size());
    return or_its_solution(std::make_shared<const variants::Document>(*std::move(document)), rest, context);
  }
  return std::nullopt;
}

/// A run of cells of a size other than 9x9, with any label before and note after.
std::optional<Content> read_sized_line(std::string_view line, const Words& words, Context context) {
  const int known = context.session->side;
  // Answers may be in any size, as the puzzles may.
  const bool any_size = context.options().prefer != Prefer::puzzles;
  if (known == 9 && !any_size) return std::nullopt;
  const auto fits = [&](std::size_t cells) {
    return side_of(cells) != 0 && side_of(cells) != 9 &&
           (cells > kCellCount || (side_of(cells) == known && !any_size));
  };
  const auto is_full = [](std::string_view run) {
    return run.find_first_of(".-_*") == kNowhere && (run.size() == 256 || run.find('0') == kNowhere);
  };
  std::string_view chosen;
  for (const std::string_view word : words) {
    if (word.size() == kCellCount && chosen.empty()) return std::nullopt;
    const int side = side_of(word.size());
    if (side == 0 || !is_run(word)) continue;
    const bool is_answer = any_size && side < 9 &&
                           std::ranges::all_of(word, [&](char c) { return is_given(c) && c - '0' <= side; });
    const bool is_better = word.size() == chosen.size() && is_full(word) != is_full(chosen) &&
                           is_full(word) == (context.prefer != Prefer::puzzles);
    if ((fits(word.size()) || is_answer) && (chosen.empty() || is_better)) chosen = word;
  }
  if (!chosen.empty()) return read_symbols(std::vector{std::string(chosen)}, context);
  if (const std::vector<std::string> symbols = symbols_of(line); fits(symbols.size()) &&
                                                                 (known != 0 || words.size() > 1) &&
                                                                 // In a 16x16 input, 16 cells are a row.
                                                                 std::ssize(symbols) != known) {
    return read_symbols(symbols, context);
  }
  for (const std::string_view word : words) {
    const std::size_t cells = static_cast<std::size_t>(known) * known;
    if (known != 0 && known != 9 && word.size() > (any_size ? 25 : 0) && 2 * word.size() > cells &&
        is_run(word) && count_cells(word) > 0)
      return Error{"expected " + std::to_string(cells) + " cells, found " + std::to_string(word.size())};
  }
  return std::nullopt;
}

Content content_from(std::string_view text, std::optional<Form> form, Context context) {
  variants::Reading reading{.form = form,
                            .ignore_unknown_rules = context.options().ignore_rules,
                            .layout = context.options().layout};
  if (const std::optional<Size> size = context.options().size) {
    reading.box = size->box_rows > 0 ? variants::Box{size->box_rows, size->side / size->box_rows}
                                     : variants::Box::usual(size->side);
  }
  Result<variants::Document> document = variants::read(text, reading);
  if (!document) return document.error();
  return std::make_shared<const variants::Document>(*std::move(document));
}

Words words_between(std::string_view line, const CharSet& separators) {
  Words words;
  for (std::string_view word; !(word = take_word(line, separators)).empty();) words.push_back(word);
  return words;
}

/// The cells of overlapping grids, with their layout beside them, among the options, or plain from their
/// number.
std::optional<Content> read_layout_line(const Words& words, Context context) {
  constexpr std::size_t kSamuraiCells = 369;
  const auto note =
      std::ranges::find_if(words, [](std::string_view word) { return word.starts_with("layout="); });
  const bool is_told = note != words.end() || !context.options().layout.empty();
  std::string_view chosen;
  for (const std::string_view word : words) {
    const bool fits = is_told ? word.size() > 16 : word.size() == kSamuraiCells;
    if (fits && is_run(word) && (chosen.empty() || context.prefer != Prefer::puzzles)) chosen = word;
  }
  if (chosen.empty()) return std::nullopt;
  return content_from(std::string(chosen).append(" ").append(note != words.end() ? *note : ""), Form::line,
                      context);
}

}  // namespace

bool is_blank_word(std::string_view word) {
  const std::optional<Slot> slot = slot_of(word);
  // In hexadecimal, 0 is a symbol.
  return word != "0" &&
         (word == ".." || word == "--" || word == "__" || (slot && slot->kind < Slot::Kind::given));
}

int side_of(std::size_t cells) {
  for (int side = variants::kSmallestSize; side <= variants::kLargestSize; ++side) {
    if (cells == static_cast<std::size_t>(side) * side) return side;
  }
  return 0;
}

std::vector<std::string> symbols_of(std::string_view line) {
  static constexpr CharSet kBetweenSymbols(" \t,;|!\"'[](){}");
  Words words = words_between(line, kBetweenSymbols);
  for (const char delimiter : {',', ';', '\t', '|'}) {
    // Where no blank is spelled out, an empty field is one.
    if (std::ranges::count(line, delimiter) < 3 ||
        std::ranges::any_of(words, [](auto word) { return word == "0" || is_blank_word(word); }))
      continue;
    const bool framed = delimiter == '|' && trim(line).starts_with('|') && trim(line).ends_with('|') &&
                        (line.find(' ') != kNowhere || std::ranges::count(line, '|') == 5);
    Words fields = split(framed ? trim(line).substr(1, trim(line).size() - 2) : line, delimiter);
    for (std::string_view& field : fields) field = trim(field, kBetweenSymbols);
    if (std::ranges::count(fields, "") + words.size() == fields.size() && fields.size() >= 4 &&
        (delimiter != '|' || !words.empty()))
      words = fields;
    break;
  }
  std::vector<std::string> symbols;
  for (const std::string_view word : words) {
    const bool blank = is_blank_word(word) && !(word == "X" && words.size() > 23);
    if (!blank && !(word.size() == 1 && is_symbol(word[0])) &&
        !is_number_up_to(word, std::min<std::size_t>(words.size(), 25)))
      break;
    symbols.emplace_back(blank ? "." : word);
  }
  if (symbols.size() == words.size() && words.size() >= 4) return symbols;
  symbols.clear();
  for (const std::string_view word : words) {
    if (word.size() != words[0].size() || !std::ranges::all_of(word, is_symbol)) return {};
    for (const char c : word) symbols.emplace_back(1, c == 'x' ? '.' : c);
  }
  std::string run;
  for (const std::string& symbol : symbols) run += symbol;
  const bool underscores = run.find_first_not_of('_') == kNowhere && run.size() < 9;
  return run.size() >= 4 && (is_run(run) || underscores) ? symbols : std::vector<std::string>();
}

Content read_symbols(std::span<const std::string> words, Context context) {
  std::string text;
  for (const std::string& word : words)
    text.append(word.size() != 1 && is_blank_word(word) ? "." : word).append(" ");
  return content_from(text, Form::line, context);
}

Content read_variant(std::string_view text, InputFormat format, Context context) {
  constexpr Form kForms[] = {Form::killer, Form::jigsaw, Form::solo, Form::fpuzzles};
  return content_from(text, kForms[static_cast<int>(format) - static_cast<int>(InputFormat::killer)],
                      context);
}

std::optional<Content> read_variant_line(std::string_view line, Context context) {
  // A killer has commas among its cells.
  static constexpr CharSet kAroundForm(" \t\";");
  const bool is_row_of_nine = context.session->side == 9 && context.options().prefer == Prefer::puzzles &&
                              line.size() < 32 && std::ranges::none_of(line, is_letter);
  if (is_row_of_nine) return std::nullopt;
  const Words wide = words_between(line, kAroundForm);
  for (const std::string_view word : wide) {
    const bool is_killer =
        is_short_killer(word) || word.starts_with("3x3::k:") || word.starts_with("3x3:d:k:");
    if (word.size() < 5 ||
        (!is_killer && !is_solo_id(word) && !is_link(trim(word, kAroundLink), wide.size() == 1)))
      continue;
    const bool is_solo = !is_killer && is_solo_id(word);
    Content content = is_killer || is_solo ? content_from(is_solo ? trim(word, CharSet(",")) : word,
                                                          is_solo ? Form::solo : Form::killer, context)
                                           : content_from(trim(word, kAroundLink), Form::fpuzzles, context);
    // A plus in a link may have become a space on its way.
    if (std::holds_alternative<Error>(content) && !is_killer && !is_solo &&
        word.data() != wide.back().data()) {
      const std::string_view rest = line.substr(static_cast<std::size_t>(word.data() - line.data()));
      content = content_from(rest.substr(0, rest.find('\t')), Form::fpuzzles, context);
    }
    return or_its_solution(std::move(content),
                           line.substr(static_cast<std::size_t>(word.data() - line.data()) + word.size()),
                           context);
  }
  if (auto overlapping = read_layout_line(wide, context)) return overlapping;
  const Words words = words_between(line, kBetweenWords);
  if (auto jigsaw = read_jigsaw_line(line, words, context)) return jigsaw;
  return read_sized_line(line, words, context);
}

}  // namespace pencilmark::text
