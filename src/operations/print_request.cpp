// From print's options to a Book.

#include <algorithm>
#include <array>

#include "operations/field.hpp"
#include "operations/print.hpp"
#include "pencilmark/logic.hpp"
#include "pencilmark/text.hpp"

namespace pencilmark::operations {
namespace {

/// Takes the unit off the end of a length, and gives it in points.
std::optional<double> take_unit(std::string_view& length) {
  const bool inches = length.ends_with("in");
  if (!inches && !length.ends_with("mm")) return std::nullopt;
  length.remove_suffix(2);
  return inches ? 72 : 72 / 25.4;
}

/// "5.5x8.5in", or "148mmx210mm".
std::optional<Book::Size> paper_size_in(std::string_view text) {
  const std::size_t cross = text.find('x');
  if (cross == text.npos) return std::nullopt;
  std::string_view across = text.substr(0, cross);
  std::string_view down = text.substr(cross + 1);
  const std::optional<double> own_unit = take_unit(across);
  const std::optional<double> unit = take_unit(down);
  const std::optional<double> width = number_in<double>(across);
  const std::optional<double> height = number_in<double>(down);
  if (!unit || !width || !height) return std::nullopt;
  return Book::Size{*width * own_unit.value_or(*unit), *height * *unit};
}

std::optional<Error> set_paper(Book& book, const std::string& given, Spelling spelling) {
  // By Paper.
  constexpr std::array<std::string_view, 5> kNames = {"a4", "letter", "6x9", "a5", "8x10"};
  std::string name = lower_case(given);
  std::erase(name, ' ');
  if (const auto found = std::ranges::find(kNames, name); found != kNames.end()) {
    book.paper = static_cast<Paper>(found - kNames.begin());
  } else if (book.paper_size = paper_size_in(name); !book.paper_size) {
    return Error::of(
        Code::usage,
        spell(spelling, "paper") +
            " takes a4, a5, letter, 6x9, 8x10, or a size with its unit such as 7x10in or 170x240mm, not '" +
            printable(given) + "'");
  }
  return std::nullopt;
}

/// "killer-cage" is the key of a rule's sentence, as is its keyword, and "diagonal" that of both diagonals'.
bool set_sentence(Book::Words& words, const std::string& key, const std::string& sentence) {
  using variants::Kind;
  bool known = false;
  for (const Kind kind : variants::all_kinds()) {
    std::string name = kind <= Kind::rising_diagonal ? "diagonal" : lower_case(std::string(to_string(kind)));
    std::ranges::replace(name, ' ', '-');
    if (name != key && keyword_of(kind) != key) continue;
    words.rules[kind] = sentence;
    known = true;
  }
  return known;
}

/// "kind-killer" is the key of a kind's name.
bool set_kind(drawing::KindNames& kinds, std::string_view key, const std::string& name) {
  constexpr std::string_view kPrefix = "kind-";
  if (!key.starts_with(kPrefix)) return false;
  key.remove_prefix(kPrefix.size());
  if (key != "variant" && !drawing::is_kind_key(key)) return false;
  kinds[std::string(key)] = name;
  return true;
}

std::optional<Error> set_labels(BookDesign& design, const std::vector<std::string>& labels,
                                Spelling spelling) {
  Book::Words& words = design.book.words;
  std::vector<std::pair<std::string_view, std::string*>> keys = {
      {"puzzle", &words.puzzle},       {"answers", &words.answers},     {"answer-page", &words.answer_page},
      {"contents", &words.contents},   {"unrated", &words.unrated},     {"boxes", &words.boxes},
      {"regions", &words.regions},     {"rows", &words.rows},           {"listed", &words.listed},
      {"no-region", &words.no_region}, {"scattered", &words.scattered}, {"parts", &words.parts},
      {"grids", &words.grids},         {"each-grid", &words.each_grid}};
  design.levels.resize(static_cast<std::size_t>(Level::extreme) + 2);
  for (std::size_t level = 0; level + 1 < design.levels.size(); ++level) {
    const std::string_view name = to_string(static_cast<Level>(level));
    design.levels[level] = static_cast<char>(name[0] - 'a' + 'A') + std::string(name.substr(1));
    keys.emplace_back(name, &design.levels[level]);
  }
  design.kinds["variant"] = "Variant";
  bool own_answer_page = false;
  for (const std::string& label : labels) {
    const std::size_t equals = label.find('=');
    const std::string key = lower_case(label.substr(0, equals));
    if (equals != label.npos && set_sentence(words, key, label.substr(equals + 1))) continue;
    if (equals != label.npos && set_kind(design.kinds, key, label.substr(equals + 1))) continue;
    const auto found = std::ranges::find_if(keys, [&](const auto& row) { return row.first == key; });
    if (equals == label.npos || found == keys.end()) {
      std::string known;
      for (const auto& row : keys) known.append(known.empty() ? "" : "|").append(row.first);
      return Error::of(Code::usage, spell(spelling, "label") + " takes KEY=TEXT, where KEY is one of " +
                                        known +
                                        ", a rule such as killer-cage, or a name such as kind-killer, not '" +
                                        printable(label) + "'");
    }
    *found->second = label.substr(equals + 1);
    own_answer_page |= key == "answer-page";
  }
  // A book in another language keeps no English sentence.
  if (!own_answer_page && words.answers != Book::Words().answers)
    words.answer_page = words.answers.empty() ? "" : words.answers + ':';
  return std::nullopt;
}

}  // namespace

std::optional<NumberedName> NumberedName::in(const std::string& path) {
  for (std::size_t at = path.find('%', path.rfind('/') + 1); at != path.npos; at = path.find('%', at + 1)) {
    const std::string_view rest = std::string_view(path).substr(at + 1);
    if (rest.starts_with('d')) return NumberedName{path.substr(0, at), 1, path.substr(at + 2)};
    if (rest.size() > 2 && rest[0] == '0' && rest[1] >= '1' && rest[1] <= '9' && rest[2] == 'd')
      return NumberedName{path.substr(0, at), static_cast<std::size_t>(rest[1] - '0'), path.substr(at + 4)};
  }
  return std::nullopt;
}

std::string NumberedName::with(std::uint64_t number, bool answer) const {
  const std::string written = std::to_string(number);
  std::string path = before + std::string(digits - std::min(digits, written.size()), '0') + written + after;
  return answer ? path.insert(path.rfind('.'), "-answer") : path;
}

std::optional<BookFormat> PrintRequest::format() const {
  const std::string name = lower_case(output);
  if (name.ends_with(".pdf")) return BookFormat::pdf;
  if (name.ends_with(".svg")) return BookFormat::svg;
  if (name.ends_with(".png")) return BookFormat::png;
  return std::nullopt;
}

std::optional<NumberedName> PrintRequest::numbered() const {
  return format() ? NumberedName::in(output) : std::nullopt;
}

Result<BookDesign> BookDesign::of(const PrintRequest& request, Spelling spelling) {
  constexpr std::array kPerPage = {1, 2, 4, 6};
  BookDesign design{{.title = request.title,
                     .per_page = kPerPage.at(request.per_page),
                     .font = request.font,
                     .large_print = request.large_print,
                     .title_page = request.title_page,
                     .subtitle = request.subtitle,
                     .author = request.author,
                     .sections = request.sections || !request.chapters.empty(),
                     .first_number = request.first_number,
                     .marks = request.marks,
                     .dpi = request.dpi,
                     .front = request.front,
                     .first_page = request.first_page,
                     .diagonals = request.diagonals}};
  if (auto error = set_paper(design.book, request.paper.value_or("a4"), spelling)) return *error;
  if (auto error = set_labels(design, request.labels, spelling)) return *error;
  if (request.format() == BookFormat::pdf)
    design.book.frame = request.paper && !design.book.paper_size ? Book::Frame::page : Book::Frame::card;
  Result<Caption> caption = Caption::of(request.caption);
  if (!caption) return caption.error();
  design.caption = *std::move(caption);
  return design;
}

}  // namespace pencilmark::operations
