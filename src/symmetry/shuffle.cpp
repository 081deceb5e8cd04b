#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

#include "core/random.hpp"
#include "formats/symbols.hpp"
#include "pencilmark/datasets.hpp"
#include "search/context.hpp"
#include "symmetry/classes.hpp"
#include "symmetry/members.hpp"
#include "symmetry/moves.hpp"

namespace pencilmark {
namespace {

using core::Random;

/// A cell needs four bits, so two words of cells make one. They are scrambled side by side, not in a chain.
std::uint64_t key_of(const Puzzle& puzzle, std::uint64_t seed, std::uint64_t copy) {
  static_assert(std::endian::native == std::endian::little, "the same seed must give the same puzzles");
  std::array<std::uint64_t, 10> words;
  std::memcpy(words.data(), &puzzle, sizeof words);
  std::uint64_t key = Random::mix(Random::mix(seed) + copy) + static_cast<std::uint64_t>(puzzle[80].digit());
#pragma GCC unroll 5
  for (std::size_t i = 0; i < words.size(); i += 2)
    key += Random::mix((words[i] | words[i + 1] << 4) + 0x9e3779b97f4a7c15 * (i + 1));
  return key;
}

/// Returns false if digits repeat.
bool disguise(const Puzzle& from, Puzzle& to, std::uint64_t key, Kernel kernel) {
  return search::backend_of(kernel).disguise(reinterpret_cast<const std::uint8_t*>(&from),
                                             reinterpret_cast<std::uint8_t*>(&to), Random::mix(key),
                                             Random::mix(~key));
}

symmetry::GridChange classic_change(std::uint64_t key) {
  return [key](variants::GridView grid) {
    Puzzle changed;
    disguise(variants::to_classic(grid), changed, key, {});
    return variants::copy_of(changed);
  };
}

symmetry::Move random_move(const variants::Puzzle& puzzle, std::uint64_t seed, std::uint64_t copy) {
  const variants::Rules& rules = puzzle.rules();
  const std::uint64_t key = Random::mix(seed) + symmetry::key_of(rules, puzzle.givens())[0];
  std::vector<symmetry::Move> moves = symmetry::rigid_moves(rules);
  if (moves[0].change.digits != variants::Relabelling::any) {
    // Among so few, copies drawn apart would repeat. The first move changes nothing, so it goes last.
    std::vector<std::uint8_t> order(moves.size());
    std::iota(order.rbegin(), order.rend(), 0);
    Random(key, 0).shuffle(std::span(order).first(order.size() - 1));
    return moves[order[copy % order.size()]];
  }
  Random random(key, copy);
  symmetry::Move move = std::move(moves[random.below(static_cast<int>(moves.size()))]);
  random.shuffle(std::span(move.digits).subspan(1, rules.size()));
  if (symmetry::is_plain(rules)) reorder_lines(move, rules.geometry(), random);
  return move;
}

}  // namespace

Shuffled shuffle_puzzle(const Puzzle& puzzle, std::uint64_t seed, std::uint64_t copy,
                        const std::optional<Puzzle>& solution, Kernel kernel) {
  const std::uint64_t key = key_of(puzzle, seed, copy);
  // Copying is quicker than clearing.
  Shuffled shuffled{Status::unique, puzzle, solution, key};
  if (!disguise(puzzle, shuffled.puzzle, key, kernel)) shuffled.status = Status::invalid;
  if (solution) disguise(*solution, *shuffled.solution, key, kernel);
  return shuffled;
}

std::vector<Member> shuffle_members(const Origin& origin, const Shuffled& shuffled) {
  return symmetry::changed_members(origin, {variants::Geometry::usual(9), classic_change(shuffled.key)});
}

variants::Shuffled variants::shuffle(const Document& document, std::uint64_t seed, std::uint64_t copy,
                                     GridView solution) {
  const Puzzle& puzzle = document.puzzle;
  if (!check(puzzle).empty()) return {Status::invalid};
  Shuffled shuffled{Status::unique};
  Rules rules = puzzle.rules();
  if (rules.classic()) {
    shuffled.change = classic_change(key_of(to_classic(puzzle.givens()), seed, copy));
  } else {
    symmetry::Move move = random_move(puzzle, seed, copy);
    rules = moved(rules, move);
    shuffled.change = std::move(move);
  }
  const auto changed_if_it_fits = [&](GridView grid) {
    return Puzzle::make(rules, copy_of(grid)) ? shuffled.change(grid) : Grid();
  };
  shuffled.solution = changed_if_it_fits(solution);
  shuffled.document = {.puzzle = *Puzzle::make(rules, shuffled.change(puzzle.givens())),
                       .form = document.form,
                       .alphabet = document.alphabet,
                       .title = document.title,
                       .author = document.author,
                       .stored_solution = changed_if_it_fits(document.stored_solution)};
  if (rules.classic()) shuffled.classic = to_classic(shuffled.document->puzzle.givens());
  if (rules.size() > 9) shuffled.document->alphabet = formats::readable_alphabet(*shuffled.document);
  return shuffled;
}

std::vector<Member> variants::shuffle_members(const Origin& origin, const Document& source,
                                              const Shuffled& shuffled) {
  std::vector<Member> members = symmetry::changed_members(
      origin, {source.puzzle.geometry(), shuffled.change, source.alphabet, shuffled.document->alphabet});
  // A column that spells out the rules as well must not go on describing the source.
  for (Member& member : members) {
    if (source.puzzle.rules().classic() && !member.value.starts_with('{')) continue;
    const Result<Document> copy = read(member.value);
    if (!copy || copy->puzzle != source.puzzle) continue;
    Document changed = *shuffled.document;
    changed.form = copy->form;
    const Result<std::string> text = write(changed);
    member = text ? Member{member.name, *text, member.is_json} : Member{member.name, "null", true};
  }
  return members;
}

}  // namespace pencilmark
