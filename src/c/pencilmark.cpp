#include "pencilmark/pencilmark.h"

#include <pthread.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "operations/call.hpp"
#include "pencilmark/text.hpp"
#include "pencilmark/version.hpp"
#include "runtime/serial.hpp"

struct pencilmark_stop {
  std::stop_source source;
};

namespace {

using namespace pencilmark;
using Seconds = std::chrono::duration<double>;
using Fault = std::optional<Error>;

static_assert(PENCILMARK_TIMEOUT == static_cast<int>(Status::timeout) && sizeof(Puzzle) == kCellCount);

/// Results pass through a vector of this many, which stays in the cache and keeps memory flat.
constexpr std::size_t kPart = 16384;

/// Not a std::string, so that reporting a lack of memory needs none.
thread_local std::array<char, 1024> last_error;

int report(int code, std::string_view message) {
  last_error[message.copy(last_error.data(), last_error.size() - 1)] = 0;
  return code;
}

/// Runs `work(options)`, which returns a Fault and sets its second argument if any record timed out.
template <typename Work>
int guarded(const pencilmark_options* given, Work work) noexcept {
  try {
    // A child of fork has none of oneTBB's threads, and may have inherited a lock that one of them held.
    [[maybe_unused]] static const int kWatching =
        ::pthread_atfork(nullptr, nullptr, runtime::stay_on_this_thread);
    const pencilmark_options asked = given != nullptr ? *given : pencilmark_options{};
    if (asked.threads < 0 || !(asked.time_limit >= 0) || !(asked.stop_after >= 0)) {
      return report(PENCILMARK_REFUSED, "threads and times must be 0 or more");
    }
    Control control;
    if (asked.stop != nullptr) control.stop = asked.stop->source.get_token();
    if (asked.stop_after > 0) {
      const Seconds within(std::min(asked.stop_after, 1e9));
      control.until =
          std::chrono::steady_clock::now() + std::chrono::duration_cast<std::chrono::nanoseconds>(within);
    }
    Options options{.control = asked.stop != nullptr || control.until ? &control : nullptr};
    if (asked.time_limit > 0) options.time_limit = Seconds(asked.time_limit);
    Fault fault;
    bool timed_out = false;
    runtime::with_threads(asked.threads, [&] { fault = work(options, timed_out); });
    if (fault) return report(PENCILMARK_REFUSED, fault->message);
    return timed_out && control.stopped() ? PENCILMARK_STOPPED : PENCILMARK_OK;
  } catch (const std::bad_alloc&) {
    return report(PENCILMARK_FAILED, "out of memory");
  } catch (const std::exception& error) {
    return report(PENCILMARK_FAILED, error.what());
  } catch (...) {
    return report(PENCILMARK_FAILED, "an internal error");
  }
}

Fault null_among(std::initializer_list<const void*> pointers) {
  return std::ranges::count(pointers, nullptr) == 0 ? Fault() : Error{"a pointer is NULL"};
}

/// Every value must be checked before any result is written, as the results may replace the puzzles.
Fault check_cells(std::span<const std::uint8_t> cells) {
  std::uint8_t highest = 0;
  for (const std::uint8_t cell : cells) highest = std::max(highest, cell);
  if (highest <= 9) return std::nullopt;
  const std::size_t at = std::ranges::find_if(cells, [](int cell) { return cell > 9; }) - cells.begin();
  return Error{"puzzle " + std::to_string(at / kCellCount) + ", " +
               cell_name(static_cast<int>(at % kCellCount)) + ": expected 0 to 9, found " +
               std::to_string(cells[at])};
}

/// An array call: `answer(puzzles, options)` gives results, and `store(index, result)` puts one in `out`.
template <typename Answer, typename Store>
int for_each_puzzle(const std::uint8_t* cells, std::size_t size, const void* out, std::uint8_t* statuses,
                    const pencilmark_options* given, Answer answer, Store store) {
  return guarded(given, [&](const Options& options, bool& timed_out) -> Fault {
    if (size == 0) return std::nullopt;
    if (Fault fault = null_among({cells, out, statuses})) return fault;
    if (Fault fault = check_cells({cells, size * kCellCount})) return fault;
    const std::span puzzles(reinterpret_cast<const Puzzle*>(cells), size);
    const auto part = [&](std::size_t index) {
      std::size_t i = index * kPart;
      for (const auto& result : answer(puzzles.subspan(i, std::min(kPart, size - i)), options)) {
        store(i, result);
        statuses[i++] = static_cast<std::uint8_t>(result.status);
      }
    };
    size <= kPart ? part(0) : runtime::parallel_for((size + kPart - 1) / kPart, part);
    timed_out = std::memchr(statuses, PENCILMARK_TIMEOUT, size) != nullptr;
    return std::nullopt;
  });
}

void store_grid(std::uint8_t* grids, std::size_t index, const Puzzle& grid) {
  std::memcpy(grids + index * kCellCount, &grid, kCellCount);
}

/// Reads a name as `generate` reads that option.
template <typename Member>
Fault choose(std::string_view option, const char* name, Member& member) {
  if (name == nullptr) return std::nullopt;
  const auto& field =
      *std::ranges::find(operations::find_operation("generate")->fields, option, &operations::Field::name);
  std::optional<operations::Value> value = field.read(name);
  if (!value)
    return Error{std::string(option) + " takes " + field.need() + ", not '" + printable(name) + "'"};
  operations::assign(member, *std::move(value));
  return std::nullopt;
}

Result<Request> request_of(const pencilmark_request& asked) {
  Request request{.seed = asked.seed};
  for (const Fault& fault :
       {choose("level", asked.level, request.level), choose("technique", asked.technique, request.technique),
        choose("symmetry", asked.symmetry, request.symmetry)}) {
    if (fault) return *fault;
  }
  if (asked.min_rating != 0) request.min_rating = asked.min_rating;
  if (asked.max_rating != 0) request.max_rating = asked.max_rating;
  if (asked.min_clues != 0) request.min_clues = asked.min_clues;
  if (asked.max_clues != 0) request.max_clues = asked.max_clues;
  return request;
}

/// A copy for pencilmark_free, with a zero after it.
void* copy_out(std::span<const std::byte> bytes) {
  void* memory = std::calloc(bytes.size() + 1, 1);
  if (memory == nullptr) throw std::bad_alloc();
  std::ranges::copy(bytes, static_cast<std::byte*>(memory));
  return memory;
}

}  // namespace

// The names of the version, the levels and the techniques are string literals, so they end in a zero.
const char* pencilmark_version() { return version().data(); }
const char* pencilmark_error() { return last_error.data(); }

const char* pencilmark_level_name(int level) {
  return level < 0 || level > static_cast<int>(Level::extreme) ? nullptr
                                                               : to_string(static_cast<Level>(level)).data();
}

const char* pencilmark_technique_name(int technique) {
  const char* name = nullptr;
  guarded(nullptr, [&](const Options& /*options*/, bool& /*timed_out*/) {
    const std::vector<Technique> all = all_techniques();
    if (technique >= 0 && technique < std::ssize(all)) name = to_string(all[technique]).data();
    return Fault();
  });
  return name;
}

pencilmark_stop* pencilmark_stop_new() {
  try {
    return new pencilmark_stop;
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void pencilmark_stop_request(pencilmark_stop* stop) {
  if (stop != nullptr) stop->source.request_stop();
}

void pencilmark_stop_free(pencilmark_stop* stop) { delete stop; }
void pencilmark_free(void* memory) { std::free(memory); }

int pencilmark_solve(const uint8_t* puzzles, size_t size, uint8_t* solutions, uint8_t* statuses,
                     const pencilmark_options* options) {
  return for_each_puzzle(
      puzzles, size, solutions, statuses, options,
      [](auto part, const Options& with) { return solve(part, with); },
      [=](std::size_t i, const Solution& result) { store_grid(solutions, i, result.grid); });
}

int pencilmark_count(const uint8_t* puzzles, size_t size, uint64_t limit, uint64_t* counts, uint8_t* statuses,
                     const pencilmark_options* options) {
  return for_each_puzzle(
      puzzles, size, counts, statuses, options,
      [=](auto part, const Options& with) { return count(part, limit, with); },
      [=](std::size_t i, const Count& result) { counts[i] = result.solutions; });
}

int pencilmark_rate(const uint8_t* puzzles, size_t size, pencilmark_rating* ratings, uint8_t* statuses,
                    const pencilmark_options* options) {
  return for_each_puzzle(
      puzzles, size, ratings, statuses, options,
      [](auto part, const Options& with) { return rate(part, with); },
      [=](std::size_t i, const Rating& result) {
        ratings[i] = {result.er,
                      result.ep,
                      result.ed,
                      result.effort,
                      static_cast<std::uint8_t>(result.level),
                      static_cast<std::uint8_t>(result.technique)};
      });
}

int pencilmark_generate(const pencilmark_request* request, uint64_t first, size_t size, uint8_t* puzzles,
                        uint8_t* solutions, size_t* made, const pencilmark_options* options) {
  return guarded(options, [&](const Options& with, bool& timed_out) -> Fault {
    if (Fault fault =
            size == 0 ? null_among({request, made}) : null_among({request, puzzles, solutions, made}))
      return fault;
    *made = 0;
    const Result<Request> decoded = request_of(*request);
    if (!decoded) return decoded.error();
    const auto keep = [&](std::span<const NewPuzzle> next) {
      for (const NewPuzzle& each : next) {
        store_grid(puzzles, *made, each.puzzle);
        store_grid(solutions, (*made)++, each.solution);
      }
      return true;
    };
    const Result<std::uint64_t> done = generate_each(*decoded, {first, size}, keep, with);
    timed_out = *made < size;
    return done ? Fault() : done.error();
  });
}

int pencilmark_read(const char* bytes, size_t length, uint8_t** puzzles, size_t* size) {
  if (puzzles != nullptr) *puzzles = nullptr;
  return guarded(nullptr, [&](const Options& /*options*/, bool& /*timed_out*/) -> Fault {
    if (Fault fault = null_among({bytes, puzzles, size})) return fault;
    Reader reader = Reader::of_text({bytes, length});
    std::vector<Puzzle> all;
    for (Batch batch; reader.read(batch);) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        const Record record = batch[i];
        const Result<Puzzle> puzzle = variants::classic_givens(record);
        if (!puzzle) return puzzle.error().after("line " + std::to_string(record.line) + ": ");
        all.push_back(*puzzle);
      }
    }
    if (all.empty()) return Error{"no puzzle found"};
    *puzzles = static_cast<std::uint8_t*>(copy_out(std::as_bytes(std::span(all))));
    *size = all.size();
    return std::nullopt;
  });
}

int pencilmark_call(const char* command, const char* request, int many, char** answer,
                    const pencilmark_options* options) {
  if (answer != nullptr) *answer = nullptr;
  return guarded(options, [&](const Options& with, bool& timed_out) -> Fault {
    if (Fault fault = null_among({command, request, answer})) return fault;
    const operations::Operation* operation = operations::find_operation(command);
    if (operation == nullptr) return Error{"there is no command '" + printable(command) + "'"};
    using Shape = operations::Terms::Shape;
    const Result<operations::Answer> result =
        call(*operation, request, {.shape = many != 0 ? Shape::many : Shape::one, .options = with});
    if (!result) return result.error();
    *answer = static_cast<char*>(copy_out(std::as_bytes(std::span(result->json))));
    timed_out = result->timed_out;
    return std::nullopt;
  });
}
