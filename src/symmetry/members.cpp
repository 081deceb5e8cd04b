#include "symmetry/members.hpp"

#include <algorithm>

#include "formats/symbols.hpp"
#include "pencilmark/read.hpp"
#include "read/parse/free_text.hpp"

namespace pencilmark::symmetry {
namespace {

/// Past 9x9, a cell is written as a symbol or as a number.
enum class Script : std::uint8_t { symbols, numbers };

/// Where a digit stands in the members.
struct Spot {
  std::uint32_t member;
  std::uint32_t at;
  std::uint8_t length;
  std::uint8_t digit;
};

std::vector<Spot> digits_in(std::span<const Member> members, Script script, const Respelling& how) {
  const std::string_view symbols = formats::symbols_of(how.before).substr(0, how.geometry.size());
  std::array<std::uint8_t, 256> digit_of{};
  for (std::size_t i = 0; i < symbols.size(); ++i) digit_of[static_cast<unsigned char>(symbols[i])] = i + 1;
  std::vector<Spot> spots;
  for (std::uint32_t member = 0; member < members.size(); ++member) {
    const std::string_view value = members[member].value;
    for (std::uint32_t at = 0, length = 1; at < value.size(); at += length) {
      int digit = digit_of[static_cast<unsigned char>(value[at])];
      if (script == Script::numbers) {
        length =
            std::max<std::size_t>(1, std::min(value.find_first_not_of("0123456789", at), value.size()) - at);
        digit = length <= 2 ? formats::number_in(value.substr(at, length)).value_or(0) : 0;
      }
      if (digit != 0)
        spots.push_back({member, at, static_cast<std::uint8_t>(length), static_cast<std::uint8_t>(digit)});
    }
  }
  return spots;
}

/// Changes the grids wherever the members spell them, whatever stands between their digits: one may be a list
/// of lists, or have a column for each cell. Returns how many it changed.
std::size_t change_in_place(std::span<const variants::Grid> grids, Script script, const Respelling& how,
                            std::span<Member> members) {
  std::vector<Spot> spots = digits_in(members, script, how);
  const auto cells = static_cast<std::size_t>(how.geometry.cell_count());
  std::size_t count = 0;
  // From the end, as a number may change its length.
  for (std::size_t end = spots.size(); end >= cells; --end) {
    const auto run = std::span(spots).subspan(end - cells, cells);
    const auto grid = std::ranges::find_if(
        grids, [&](const variants::Grid& each) { return std::ranges::equal(run, each, {}, &Spot::digit); });
    if (grid == grids.end()) continue;
    const variants::Grid changed = how.change(*grid);
    for (std::size_t cell = cells; cell-- > 0;) {
      std::string& value = members[run[cell].member].value;
      if (script == Script::numbers) {
        value.replace(run[cell].at, run[cell].length, std::to_string(changed[cell]));
      } else {
        value[run[cell].at] = formats::symbols_of(how.after)[changed[cell] - 1];
      }
    }
    end -= cells - 1;
    ++count;
  }
  return count;
}

std::size_t change_in_place(std::span<const variants::Grid> grids, const Respelling& how,
                            std::span<Member> members) {
  const std::size_t count = change_in_place(grids, Script::symbols, how, members);
  return count + (how.geometry.size() > 9 ? change_in_place(grids, Script::numbers, how, members) : 0);
}

bool fills(const variants::Grid& grid, const variants::Geometry& geometry) {
  const auto is_digit = [&](std::uint8_t digit) { return digit >= 1 && digit <= geometry.size(); };
  return std::ssize(grid) == geometry.cell_count() && std::ranges::all_of(grid, is_digit);
}

/// The reader knows more forms, and the search of free text knows the geometry.
std::vector<variants::Grid> full_grids_of(const std::string& text, const Respelling& how) {
  std::vector<variants::Grid> grids = read::grids_in_free_text(text, how.geometry, how.before);
  std::erase_if(grids, [&](const variants::Grid& grid) { return !fills(grid, how.geometry); });
  if (!grids.empty()) return grids;
  grids = full_grids_in(text);
  std::erase_if(grids, [&](const variants::Grid& grid) { return !fills(grid, how.geometry); });
  return grids;
}

}  // namespace

std::vector<Member> changed_members(const Origin& origin, const Respelling& how) {
  std::vector<Member> members = origin.members;
  if (fills(origin.solution, how.geometry)) change_in_place({&origin.solution, 1}, how, members);
  const int cells = how.geometry.cell_count();
  const auto may_be_digit = [&](char c) {
    return how.geometry.size() > 9 ? formats::is_digit(c) || formats::is_letter(c) : formats::is_given(c);
  };
  for (std::size_t i = 0; i < members.size(); ++i) {
    const Member& old = origin.members[i];
    const auto digits = std::ranges::count_if(old.value, may_be_digit);
    if (digits < cells || (digits == cells && members[i].value != old.value)) continue;
    std::vector<variants::Grid> grids = full_grids_of(old.value, how);
    const std::size_t spelled = grids.size();
    if (spelled == 0) continue;
    if (fills(origin.solution, how.geometry)) grids.push_back(origin.solution);
    members[i] = old;
    if (change_in_place(grids, how, {&members[i], 1}) < spelled) members[i] = {old.name, "null", true};
  }
  return members;
}

}  // namespace pencilmark::symmetry
