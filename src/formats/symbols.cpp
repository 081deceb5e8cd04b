#include "formats/symbols.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <functional>

#include "core/encodings.hpp"
#include "formats/grid_text.hpp"

namespace pencilmark::formats {
namespace {

using variants::Alphabet;
using TokenKind = Token::Kind;

constexpr std::array<std::string_view, 7> kUnusualBlanks{"?", "-1", "NA", "NaN", "nan", "-1.0", "<NA>"};
constexpr std::array<std::string_view, 7> kNulls{"null", "None",      "nil",    "NULL",
                                                 "NIL",  "undefined", "Nothing"};

/// Whether nine cells are a row, rather than rising digits with signs, such as `1-2-56-78`.
bool is_whole_row(std::string_view word) {
  if (word.size() != 9 || !std::ranges::all_of(word, std::cref(is_cell)) || std::ranges::is_sorted(word))
    return false;
  std::string digits(word);
  std::erase(digits, '-');
  const bool is_flagged = word.starts_with('*') && digits.size() < word.size();
  return !is_flagged && !(digits.size() >= 6 && std::ranges::is_sorted(digits));
}

/// Pencil marks up to 9x9. Forums flag cells and candidates with signs, letters and brackets.
Token flagged_list(std::string_view word) {
  static constexpr CharSet kSigns("*#@^+-%&$~<>");
  static constexpr CharSet kBrackets("()[]");
  constexpr int kMostSigns = 3;
  unsigned digits = 0;
  int signs = 0;
  for (std::size_t at = 0; at < word.size(); ++at) {
    const char c = word[at];
    // HoDoKu puts a dash before each candidate that a step removes.
    if (kBrackets(c) || (c == '-' && at + 1 < word.size() && is_given(word[at + 1]))) continue;
    if (is_given(c) && (digits >> (c - '1') & 1) == 0) {
      digits |= 1U << (c - '1');
    } else if (!(kSigns(c) || is_letter(c)) || ++signs > kMostSigns) {
      return {TokenKind::junk};
    }
  }
  if (digits == 0 || is_whole_row(word)) return {TokenKind::junk};
  return {TokenKind::list, 0, static_cast<std::uint16_t>(digits)};
}

Token token_of_character(char c, int size) {
  if (is_given(c) || (c == 'X' && size > 23)) return {TokenKind::symbol, c};
  if (is_cell(c)) return c == '?' ? Token{TokenKind::unusual} : Token{TokenKind::blank, c};
  const bool in_range = size > 9 && is_letter(c) && to_upper(c) - 'A' < size;
  return {in_range ? TokenKind::symbol : TokenKind::junk, to_upper(c)};
}

variants::Grid singles_of(const variants::Marks& marks) {
  variants::Grid singles(marks.size());
  for (std::size_t cell = 0; cell < marks.size(); ++cell)
    singles[cell] = std::has_single_bit(marks[cell]) ? std::bit_width(marks[cell]) : 0;
  return singles;
}

/// Reads the tokens of one grid together, since what one means depends on the others.
class Filler {
 public:
  Filler(std::span<const std::string> words, const variants::Geometry& geometry)
      : words_(words), geometry_(geometry), size_(geometry.size()), tokens_(words.size()) {
    for (std::size_t cell = 0; cell < words.size(); ++cell) tokens_[cell] = token_of(words[cell], size_);
  }

  Filling fill(bool are_marks) {
    if (size_ > 9) choose_alphabet(are_marks);
    const int unusual = first(TokenKind::unusual), list = first(TokenKind::list);
    int blank = -1;
    variants::Marks marks(tokens_.size());
    for (int cell = 0; cell < std::ssize(tokens_); ++cell) {
      const Token token = tokens_[cell];
      const std::optional<std::uint32_t> digits = digits_at(cell);
      if (!digits || *digits >> size_ != 0) return no_cell(cell);
      marks[cell] = *digits;
      const bool is_other = token.kind != TokenKind::unusual || token.value != tokens_[unusual].value;
      if (blank < 0 && token.is_open() && is_other) blank = cell;
    }
    if (unusual >= 0 && (blank >= 0 || list >= 0)) return no_cell(unusual);
    if (list >= 0 && blank >= 0)
      return no_cell(list, ", and these are not pencil marks, since " + geometry_.name(blank) + " is blank");
    Filling filling{singles_of(marks), {}, alphabet_};
    if (blank >= 0 || unusual >= 0) return filling;
    if (are_marks || std::ranges::count(filling.givens, 0) > 0) filling.marks = std::move(marks);
    // With no cell left open, a step may still flag a few. Many signs mean something else.
    const bool are_signs =
        filling.marks.empty() && std::ranges::count(tokens_, TokenKind::list, &Token::kind) > 9;
    return are_signs ? no_cell(list) : filling;
  }

 private:
  int first(TokenKind kind) const {
    const auto found = std::ranges::find(tokens_, kind, &Token::kind);
    return found == tokens_.end() ? -1 : static_cast<int>(found - tokens_.begin());
  }

  Filling no_cell(int cell, const std::string& more = {}) const {
    const std::string digits = size_ <= 9 || are_numbers_
                                   ? "a digit from 1 to " + std::to_string(size_)
                                   : "one of " + std::string(symbols_of(alphabet_).substr(0, size_));
    return {.fault = in_quotes(words_[cell]) + " is not " + digits + " or a blank (" + geometry_.name(cell) +
                     ")" + more,
            .faulty_cell = cell};
  }

  /// Past 9, `12` is a number, unless letters or other lists show it to be two candidates.
  void choose_alphabet(bool are_marks) {
    std::string symbols;
    bool has_ten = false;
    for (std::size_t cell = 0; cell < tokens_.size(); ++cell) {
      const Token token = tokens_[cell];
      const bool is_single =
          token.kind == TokenKind::symbol || (token.kind == TokenKind::blank && token.value == '0');
      symbols += is_single                       ? std::string(1, token.value)
                 : token.kind == TokenKind::list ? words_[cell]
                 : token.is_open()               ? "."
                                                 : "";
      has_ten = has_ten || (token.kind == TokenKind::number && token.value < 12);
    }
    const bool has_letter = std::ranges::any_of(symbols, [](char c) { return is_letter(c) && c != 'X'; });
    are_numbers_ =
        !has_letter && !are_marks && first(TokenKind::number) >= 0 && (has_ten || first(TokenKind::list) < 0);
    // A 0 among pencil marks is no blank.
    if (are_marks || first(TokenKind::list) >= 0) symbols += '.';
    if (!are_numbers_) alphabet_ = alphabet_of(symbols, size_);
    const bool has_other_blank = symbols.find('.') != kNowhere;
    for (Token& token : tokens_) {
      if (token.kind == TokenKind::blank && token.value == '0' &&
          (has_other_blank || alphabet_ == Alphabet::hexadecimal))
        token.kind = TokenKind::symbol;
      if (token.kind == TokenKind::symbol && token.value == 'X' && alphabet_ != Alphabet::letters)
        token.kind = TokenKind::blank;
      if (token.kind == TokenKind::number && !are_numbers_) token.kind = TokenKind::list;
    }
  }

  std::optional<std::uint32_t> digits_at(int cell) const {
    const Token& token = tokens_[cell];
    if (token.is_open()) return 0;
    if (!token.is_cell() || (token.kind == TokenKind::list && are_numbers_)) return std::nullopt;
    if (token.kind == TokenKind::number) return 1U << (token.value - 1);
    if (size_ <= 9) return token.kind == TokenKind::list ? token.digits : 1U << (token.value - '1');
    if (words_[cell] == kNoCandidates) return 0;
    std::uint32_t digits = 0;
    for (const char symbol : token.kind == TokenKind::list ? words_[cell] : std::string(1, token.value)) {
      const std::size_t place = symbols_of(alphabet_).find(symbol);
      if (place == kNowhere || digits >> place != 0) return std::nullopt;
      digits |= 1U << place;
    }
    return digits;
  }

  std::span<const std::string> words_;
  const variants::Geometry& geometry_;
  int size_;
  std::vector<Token> tokens_;
  Alphabet alphabet_ = Alphabet::digits;
  bool are_numbers_ = false;
};

}  // namespace

std::string_view trim(std::string_view text, const CharSet& unwanted) {
  while (!text.empty() && unwanted(text.front())) text.remove_prefix(1);
  while (!text.empty() && unwanted(text.back())) text.remove_suffix(1);
  return text;
}

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

std::string_view take_word(std::string_view& text, const CharSet& separators) {
  std::size_t begin = 0;
  while (begin < text.size() && separators(text[begin])) ++begin;
  std::size_t end = begin;
  while (end < text.size() && !separators(text[end])) ++end;
  const std::string_view word = text.substr(begin, end - begin);
  text.remove_prefix(end);
  return word;
}

Words words_between(std::string_view text, const CharSet& separators) {
  Words words;
  for (std::string_view word; !(word = take_word(text, separators)).empty();) words.push_back(word);
  return words;
}

Words split(std::string_view text, char delimiter) {
  Words pieces;
  for (;;) {
    const std::size_t end = text.find(delimiter);
    pieces.push_back(text.substr(0, end));
    if (end == kNowhere) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::optional<int> number_in(std::string_view word) {
  if (word.empty() || word.size() > 9 || !std::ranges::all_of(word, is_digit)) return std::nullopt;
  int number = 0;
  std::from_chars(word.data(), word.data() + word.size(), number);
  return number;
}

std::optional<int> spelled_out(std::string_view word) {
  const std::size_t end = word.find_first_not_of("0123456789");
  if (end == 0 || end > 2) return std::nullopt;
  int number = *number_in(word.substr(0, end));
  std::string_view rest = word.substr(end);
  if (rest == "u8" || rest == "i32" || rest == "L" || rest == "e+00" || rest == "E+00") return number;
  if (!rest.starts_with('.')) return std::nullopt;
  rest.remove_prefix(1);
  if (rest.ends_with("e+01") && is_digit(rest[0])) {
    number = 10 * number + rest[0] - '0';
    rest = rest.substr(1, rest.size() - 5);
  } else if (rest.ends_with("e+00") || rest.ends_with("E+00")) {
    rest.remove_suffix(4);
  }
  return rest.find_first_not_of('0') == kNowhere ? std::optional(number) : std::nullopt;
}

std::string in_quotes(std::string_view text, int most, char quote) {
  std::size_t size = 0;
  for (int shown = 0; shown < most && size < text.size(); ++shown)
    size += std::max<std::size_t>(core::decode_utf8(text.substr(size)).size, 1);
  return quote + printable(text.substr(0, size)) + quote + (size < text.size() ? "..." : "");
}

int side_of(std::size_t cells) {
  for (int side = variants::kSmallestSize; side <= variants::kLargestSize; ++side) {
    if (cells == static_cast<std::size_t>(side) * side) return side;
  }
  return 0;
}

Tokens tokens_of(std::string_view run) {
  Tokens tokens;
  tokens.reserve(run.size());
  for (const char c : run) tokens.emplace_back(1, c);
  return tokens;
}

Token token_of(std::string_view word, int size) {
  if (word.size() <= 1) return word.empty() ? Token() : token_of_character(word[0], size);
  const std::optional<int> number =
      size > 9 && word.size() == 2 && is_digit(word[1]) ? number_in(word) : spelled_out(word);
  if (number && *number <= 9) return token_of_character(static_cast<char>('0' + *number), size);
  if (number && *number <= size) return {TokenKind::number, static_cast<char>(*number)};
  if (std::ranges::count(kNulls, word) > 0 || (size > 9 && (word == ".." || word == "--" || word == "__")))
    return {TokenKind::blank, '.'};
  if (const auto odd = std::ranges::find(kUnusualBlanks, word); odd != kUnusualBlanks.end())
    return {TokenKind::unusual, static_cast<char>(odd - kUnusualBlanks.begin())};
  if (word == kNoCandidates) return {TokenKind::list};
  // `.sdx` puts `u` before a digit that the player placed.
  if (word.size() == 2 && word[0] == 'u' && is_given(word[1])) return {TokenKind::symbol, word[1]};
  if (size <= 9) return flagged_list(word);
  const bool rises = word[0] >= '0' && word.back() < 'A' + size && std::ranges::all_of(word, is_symbol) &&
                     std::ranges::adjacent_find(word, std::greater_equal()) == word.end();
  return {rises ? TokenKind::list : TokenKind::junk};
}

std::string_view symbols_of(Alphabet alphabet) {
  if (alphabet == Alphabet::letters) return "ABCDEFGHIJKLMNOPQRSTUVWXY";
  return alphabet == Alphabet::hexadecimal ? "0123456789ABCDEF" : "123456789ABCDEFGHIJKLMNOP";
}

Alphabet alphabet_of(std::string_view symbols, int size) {
  const auto has = [&](char symbol) { return symbols.find(symbol) != kNowhere; };
  if (size <= 9) return Alphabet::digits;
  // Beside another blank, 0 is a symbol. It is one too in a full grid, which has sixteen and no G.
  if (size == 16 && has('0') && (has('.') || (!has('G') && std::ranges::count(symbols, '0') == size)))
    return Alphabet::hexadecimal;
  const bool only_letters =
      std::ranges::none_of(symbols, is_given) && std::ranges::any_of(symbols, is_letter);
  return only_letters ? Alphabet::letters : Alphabet::digits;
}

Alphabet readable_alphabet(const variants::Document& document) {
  const int size = document.puzzle.rules().size();
  for (const Alphabet alphabet : {document.alphabet, Alphabet::digits}) {
    if (alphabet_of(to_string(document.puzzle.givens(), alphabet), size) == alphabet) return alphabet;
  }
  // No given is below 10, so the letters would be taken to start at 1.
  return Alphabet::letters;
}

Filling fill(std::span<const std::string> cells, const variants::Geometry& geometry, bool are_marks) {
  return Filler(cells, geometry).fill(are_marks);
}

std::vector<variants::Rule> rules_of_marks(const variants::Marks& marks, variants::GridView givens) {
  using variants::Kind;
  std::vector<variants::Rule> rules;
  for (int cell = 0; cell < std::ssize(marks); ++cell) {
    if (givens[cell] != 0) continue;
    // A list of digits may not be empty, so two lists that share none stand for that.
    for (std::uint32_t set : marks[cell] != 0 ? variants::Marks{marks[cell]} : variants::Marks{1, 2}) {
      rules.push_back({Kind::candidates, {cell}});
      for (; set != 0; set &= set - 1) rules.back().digits.push_back(std::countr_zero(set) + 1);
    }
  }
  return rules;
}

variants::Puzzle puzzle_with_marks(const variants::Geometry& geometry, const variants::Marks& marks) {
  variants::Grid givens = singles_of(marks);
  std::vector<variants::Rule> rules = rules_of_marks(marks, givens);
  std::erase_if(rules,
                [&](const variants::Rule& rule) { return std::ssize(rule.digits) == geometry.size(); });
  return *variants::Puzzle::make(*variants::Rules::on(geometry, std::move(rules)), std::move(givens));
}

bool draws_regions(std::span<const std::uint8_t> labels) {
  const int side = side_of(labels.size());
  std::array<int, 256> counts{};
  int joined = 0;
  for (int cell = 0; cell < side * side; ++cell) {
    if (++counts[labels[cell]] > side + side / 4) return false;
    joined += cell % side > 0 && labels[cell] == labels[cell - 1] ? 1 : 0;
    joined += cell >= side && labels[cell] == labels[cell - side] ? 1 : 0;
  }
  return side != 0 && 4 * joined >= 3 * side * (side - 1);
}

}  // namespace pencilmark::formats
