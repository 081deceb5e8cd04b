// A request is a struct, and a Field describes one of its members. The command line, the help, the manual,
// the completions, JSON decoding and the OpenAPI document all read the same rows.
#pragma once

#include <algorithm>
#include <any>
#include <charconv>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "pencilmark/read.hpp"
#include "pencilmark/variants_text.hpp"

namespace pencilmark::operations {

/// Both ends are included, and either may be open.
struct Range {
  std::optional<double> lowest{};
  std::optional<double> highest{};
};

using Names = std::vector<std::string>;

/// Further input, read as the work goes on.
using Records = std::shared_ptr<Reader>;

/// What a front end makes of an option's value, from a word or from JSON.
using Value = std::variant<bool, std::uint64_t, double, std::string, Range, Size, variants::Layout, Names,
                           variants::Document, Records>;

struct Field {
  enum class Kind : std::uint8_t {
    flag,     ///< bool
    integer,  ///< std::uint64_t, from `least` to `most`
    seed,     ///< the same, which JSON may also give as a string, as JavaScript cannot hold every one in a
              ///< number
    seconds,  ///< double, above zero
    choice,   ///< the index of one of `choices`
    names,    ///< Names: some of `choices`, with commas between. JSON may also give a list
    size,     ///< Size
    layout,   ///< variants::Layout
    text,     ///< std::string
    path,     ///< the same: a file to write
    ratings,  ///< Range
    counts,   ///< Range, of whole numbers
    puzzle,   ///< Document: in the program a file's name, and in JSON the puzzle itself
    records,  ///< Records: in the program a file's name, and in JSON the text itself
  };
  /// Who may give it. A JSON call for one record takes no option that makes several, or none.
  enum class Reach : std::uint8_t { every_call, many_records, program };

  std::string_view name;
  /// Puts a value into the request. Null where the field only gives other help to the program's option of
  /// that name.
  void (*store)(std::any& request, Value&& value) = nullptr;
  char letter = 0;
  Kind kind = Kind::flag;
  /// The value's name in the help, such as "N".
  std::string_view value{};
  std::string_view help{};
  std::uint64_t least = 0;
  std::uint64_t most = UINT64_MAX;
  std::vector<std::string_view> choices{};
  Reach reach = Reach::every_call;
  /// Whether it makes a record's result depend on the records before it.
  bool in_order = false;
  /// How its records are read.
  Prefer prefer = Prefer::puzzles;
  /// For text: whether the program also takes the name of a short file that holds it.
  bool or_file = false;

  /// The value that the text spells, if it fits. Not for a flag, a puzzle or records.
  std::optional<Value> read(std::string_view text) const;
  /// Whether a number is in range.
  bool admits(const Value& number) const;
  /// What the field takes: "a whole number from 1 to 3".
  std::string need() const;
  bool names_input() const { return kind == Kind::puzzle || kind == Kind::records || or_file; }
};

/// The number that is the whole of `text`, if it fits.
template <typename Number>
std::optional<Number> number_in(std::string_view text) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto [stop, fault] = std::from_chars(text.data(), end, number);
  if (fault != std::errc() || stop != end) return std::nullopt;
  return number;
}

#ifdef __EMSCRIPTEN__
/// Its libc++ has no from_chars for fractions, and strtod is large. This takes no exponent.
template <>
inline std::optional<double> number_in(std::string_view text) {
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view fraction = text.substr(std::min(point + 1, text.size()));
  const auto digits = number_in<std::uint64_t>(std::string(text.substr(0, point)).append(fraction));
  double scale = 1;
  for (std::size_t i = 0; i < fraction.size(); ++i) scale *= 10;
  return digits ? std::optional(static_cast<double>(*digits) / scale) : std::nullopt;
}
#endif

/// The choices of an enumeration, from its first enumerator to `last`.
template <typename Enumeration>
std::vector<std::string_view> names_up_to(Enumeration last, std::string_view (*name)(Enumeration)) {
  std::vector<std::string_view> names;
  for (int i = 0; i <= static_cast<int>(last); ++i) names.push_back(name(static_cast<Enumeration>(i)));
  return names;
}

/// The value of a Kind::puzzle: the input's only record, which must be givens that do not clash.
Result<variants::Document> only_puzzle(Reader& reader);

// A member may be the value's own type, an enumeration or a narrower integer, or an optional or vector of
// those.
template <typename Member>
void assign(Member& member, Value&& value) {
  if constexpr (std::is_enum_v<Member> || (std::is_integral_v<Member> && !std::is_same_v<Member, bool>)) {
    member = static_cast<Member>(std::get<std::uint64_t>(value));
  } else {
    member = std::get<Member>(std::move(value));
  }
}
template <typename Item>
void assign(std::optional<Item>& member, Value&& value) {
  assign(member.emplace(), std::move(value));
}
inline void assign(std::optional<variants::Document>& member, Value&& value) {
  member = std::get<variants::Document>(std::move(value));
}
template <typename Item>
void assign(std::vector<Item>& member, Value&& value) {
  assign(member.emplace_back(), std::move(value));
}

inline void assign(variants::Layout& member, Value&& value) {
  member = std::get<variants::Layout>(std::move(value));
}

inline void assign(Names& member, Value&& value) {
  if (auto* word = std::get_if<std::string>(&value)) return member.push_back(std::move(*word));
  for (std::string& name : std::get<Names>(value)) member.push_back(std::move(name));
}

/// A Field::store: `.store = into<&CountRequest::limit>`.
template <auto kMember>
void into(std::any& request, Value&& value) {
  [&]<typename Request, typename Member>(Member Request::*) {
    assign(std::any_cast<Request&>(request).*kMember, std::move(value));
  }(kMember);
}

}  // namespace pencilmark::operations
