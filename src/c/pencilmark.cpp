#include "pencilmark/pencilmark.h"

#include <pthread.h>

#include <algorithm>
#include <atomic>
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

/// Not in std::strings, so that reporting a lack of memory needs none.
struct LastError {
  using Text = std::array<char, 4096>;
  Text error;
  Text cause;
  Code code;
};
thread_local LastError last;

int report(int outcome, Code code, std::string_view error, std::string_view cause) {
  last.error[error.copy(last.error.data(), last.error.size() - 1)] = 0;
  last.cause[cause.copy(last.cause.data(), last.cause.size() - 1)] = 0;
  last.code = code;
  return outcome;
}

int refuse(const Error& error) {
  return report(PENCILMARK_REFUSED, error.code, to_string(error), error.message);
}
int fail(Code code, std::string_view cause) { return report(PENCILMARK_FAILED, code, cause, cause); }

template <typename Struct>
Fault reserve_in_use(const Struct& given) {
  if (std::ranges::all_of(given.reserved, [](std::uint64_t word) { return word == 0; })) return std::nullopt;
  return Error::of(Code::usage,
                   "`reserved` is not zero: the struct was not cleared, or is of a later release");
}

/// The clock is read only for `stop_after`.
Fault settle(const pencilmark_options& asked, Control& control, Options& options) {
  if (asked.threads < 0 || !(asked.time_limit >= 0) || !(asked.stop_after >= 0))
    return Error::of(Code::usage, "threads and times must be 0 or more");
  if (asked.stop != nullptr) control.stop = asked.stop->source.get_token();
  if (asked.stop_after > 0) {
    const Seconds within(std::min(asked.stop_after, 1e9));
    control.until =
        std::chrono::steady_clock::now() + std::chrono::duration_cast<std::chrono::nanoseconds>(within);
  }
  if (asked.stop != nullptr || control.until) options.control = &control;
  if (asked.time_limit > 0) options.time_limit = Seconds(asked.time_limit);
  options.threads = asked.threads;
  return reserve_in_use(asked);
}

/// Runs `work(options, timed_out)`, which returns a Fault and sets its second argument if any record timed
/// out.
template <typename Work>
int guarded(const pencilmark_options* given, Work work) noexcept {
  try {
#ifndef __EMSCRIPTEN__
    // A child of fork has none of oneTBB's threads, and may have inherited a lock that one of them held.
    [[maybe_unused]] static const int kWatching =
        ::pthread_atfork(nullptr, nullptr, runtime::stay_on_this_thread);
#endif
    Control control;
    Options options;
    if (const Fault fault = given != nullptr ? settle(*given, control, options) : Fault())
      return refuse(*fault);
    bool timed_out = false;
    if (const Fault fault = work(options, timed_out)) return refuse(*fault);
    return timed_out && control.stopped() ? PENCILMARK_STOPPED : PENCILMARK_OK;
  } catch (const std::bad_alloc&) {
    return fail(Code::limit, "out of memory");
  } catch (const std::exception& error) {
    return fail(Code::io, error.what());
  } catch (...) {
    return fail(Code::io, "an internal error");
  }
}

/// For work of many calls, which then share one set of threads.
template <typename Work>
void with_own_threads(Options options, Work work) {
  runtime::with_threads(std::exchange(options.threads, 0), [&] { work(options); });
}

Error is_null(const std::string& name) { return Error::of(Code::usage, name + " is NULL"); }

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

/// An array call: `answer(puzzles, options)` takes one puzzle or a span, and `store(index, result)` puts a
/// result away.
template <typename Answer, typename Store>
int for_each_puzzle(const std::uint8_t* cells, std::size_t size, std::uint8_t* statuses,
                    const pencilmark_options* given, Answer answer, Store store) {
  return guarded(given, [&](const Options& options, bool& timed_out) -> Fault {
    if (size == 0) return std::nullopt;
    if (cells == nullptr) return is_null("puzzles");
    if (Fault fault = check_cells({cells, size * kCellCount})) return fault;
    const std::span puzzles(reinterpret_cast<const Puzzle*>(cells), size);
    std::atomic<bool> any_timeout = false;
    const auto put = [&](std::size_t i, const auto& result) {
      store(i, result);
      if (statuses != nullptr) statuses[i] = static_cast<std::uint8_t>(result.status);
      if (result.status == Status::timeout) any_timeout.store(true, std::memory_order_relaxed);
    };
    if (size == 1) {
      put(0, answer(puzzles[0], options));
    } else {
      with_own_threads(options, [&](const Options& inside) {
        const auto part = [&](std::size_t index) {
          std::size_t i = index * kPart;
          for (const auto& result : answer(puzzles.subspan(i, std::min(kPart, size - i)), inside))
            put(i++, result);
        };
        size <= kPart ? part(0) : runtime::parallel_for((size + kPart - 1) / kPart, part);
      });
    }
    timed_out = any_timeout.load(std::memory_order_relaxed);
    return std::nullopt;
  });
}

void store_grid(std::uint8_t* grids, std::size_t index, const Puzzle& grid) {
  if (grids != nullptr) std::memcpy(grids + index * kCellCount, &grid, kCellCount);
}

/// Reads a name as `generate` reads that option.
template <typename Member>
Fault choose(std::string_view option, const char* name, Member& member) {
  if (name == nullptr) return std::nullopt;
  const auto& field =
      *std::ranges::find(operations::find_operation("generate")->fields, option, &operations::Field::name);
  std::optional<operations::Value> value = field.read(name);
  if (!value)
    return Error::of(Code::usage,
                     std::string(option) + " takes " + field.need() + ", not '" + printable(name) + "'");
  operations::assign(member, *std::move(value));
  return std::nullopt;
}

Result<Request> request_of(const pencilmark_request& asked) {
  Request request{.seed = asked.seed};
  for (const Fault& fault :
       {reserve_in_use(asked), choose("ladder", asked.ladder, request.ladder),
        choose("level", asked.level, request.level), choose("technique", asked.technique, request.technique),
        choose("symmetry", asked.symmetry, request.symmetry)}) {
    if (fault) return *fault;
  }
  if (asked.min_rating != 0) request.min_rating = asked.min_rating;
  if (asked.max_rating != 0) request.max_rating = asked.max_rating;
  if (asked.min_clues != 0) request.min_clues = asked.min_clues;
  if (asked.max_clues != 0) request.max_clues = asked.max_clues;
  return request;
}

/// Gives the caller a copy for pencilmark_free, with a zero after it.
template <typename Byte, typename Items>
void copy_out(Byte** out, const Items& items) {
  if (out == nullptr) return;
  const std::span<const std::byte> bytes = std::as_bytes(std::span(items));
  *out = static_cast<Byte*>(std::calloc(bytes.size() + 1, 1));
  if (*out == nullptr) throw std::bad_alloc();
  std::ranges::copy(bytes, reinterpret_cast<std::byte*>(*out));
}

template <typename Value>
void set(Value* out, std::type_identity_t<Value> value) {
  if (out != nullptr) *out = value;
}

/// For a call that has none of the options which the advice would name.
Error without_advice(Error error) {
  error.advice.clear();
  return error;
}

}  // namespace

// The names of the version, the codes, the levels and the techniques are string literals, so they end in a
// zero.
const char* pencilmark_version() { return version().data(); }
const char* pencilmark_error() { return last.error.data(); }
const char* pencilmark_error_cause() { return last.cause.data(); }
const char* pencilmark_error_code() { return to_string(last.code).data(); }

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
  // Counting to two gives the status, and spares the search for the smallest.
  if (solutions == nullptr) return pencilmark_count(puzzles, size, 2, nullptr, statuses, options);
  return for_each_puzzle(
      puzzles, size, statuses, options,
      [](const auto& some, const Options& with) { return solve(some, with); },
      [=](std::size_t i, const Solution& result) { store_grid(solutions, i, result.grid); });
}

int pencilmark_count(const uint8_t* puzzles, size_t size, uint64_t limit, uint64_t* counts, uint8_t* statuses,
                     const pencilmark_options* options) {
  return for_each_puzzle(
      puzzles, size, statuses, options,
      [=](const auto& some, const Options& with) { return count(some, limit, with); },
      [=](std::size_t i, const Count& result) {
        if (counts != nullptr) counts[i] = result.solutions;
      });
}

int pencilmark_rate(const uint8_t* puzzles, size_t size, pencilmark_rating* ratings, uint8_t* statuses,
                    const pencilmark_options* options) {
  return for_each_puzzle(
      puzzles, size, statuses, options,
      [](const auto& some, const Options& with) { return rate(some, with); },
      [=](std::size_t i, const Rating& result) {
        if (ratings == nullptr) return;
        ratings[i] = {result.er,
                      result.ep,
                      result.ed,
                      result.effort,
                      static_cast<std::uint8_t>(result.level),
                      static_cast<std::uint8_t>(result.technique),
                      {}};
      });
}

int pencilmark_generate(const pencilmark_request* request, uint64_t first, size_t size, uint8_t* puzzles,
                        uint8_t* solutions, size_t* made, const pencilmark_options* options) {
  set(made, 0);
  return guarded(options, [&](const Options& with, bool& timed_out) -> Fault {
    const Result<Request> decoded = request_of(request != nullptr ? *request : pencilmark_request{});
    if (!decoded) return decoded.error();
    std::size_t kept = 0;
    const auto keep = [&](std::span<const NewPuzzle> next) {
      for (const NewPuzzle& each : next) {
        store_grid(puzzles, kept, each.puzzle);
        store_grid(solutions, kept++, each.solution);
      }
      set(made, kept);
      return true;
    };
    const Result<std::uint64_t> done = generate_each(*decoded, {first, size}, keep, with);
    timed_out = kept < size;
    return done ? Fault() : without_advice(done.error());
  });
}

int pencilmark_read(const char* bytes, size_t length, uint8_t** puzzles, size_t* size) {
  set(puzzles, nullptr);
  set(size, 0);
  return guarded(nullptr, [&](const Options& /*options*/, bool& /*timed_out*/) -> Fault {
    if (bytes == nullptr) return is_null("bytes");
    Reader reader = Reader::of_text({bytes, length});
    std::vector<Puzzle> all;
    for (Batch batch; reader.read(batch);) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        const Record record = batch[i];
        const Result<Puzzle> puzzle = variants::classic_givens(record);
        if (!puzzle)
          return without_advice(puzzle.error().after("line " + std::to_string(record.line) + ": "));
        all.push_back(*puzzle);
      }
    }
    if (all.empty()) return Error{"no puzzle found"};
    copy_out(puzzles, all);
    set(size, all.size());
    return std::nullopt;
  });
}

int pencilmark_read_lines(const char* bytes, size_t length, const char* request, char** lines) {
  set(lines, nullptr);
  return guarded(nullptr, [&](const Options& /*options*/, bool& /*timed_out*/) -> Fault {
    if (bytes == nullptr) return is_null("bytes");
    const Result<std::string> text =
        operations::read_as_lines({bytes, length}, request != nullptr ? request : "");
    if (!text) return text.error();
    copy_out(lines, *text);
    return std::nullopt;
  });
}

int pencilmark_call(const char* command, const char* request, int many, char** answer,
                    const pencilmark_options* options) {
  set(answer, nullptr);
  return guarded(options, [&](const Options& with, bool& timed_out) -> Fault {
    if (command == nullptr || request == nullptr) return is_null(command == nullptr ? "command" : "request");
    const operations::Operation* operation = operations::find_operation(command);
    if (operation == nullptr)
      return Error::of(Code::usage, "there is no command '" + printable(command) + "'");
    using Shape = operations::Terms::Shape;
    Result<operations::Answer> result = operations::Answer();
    with_own_threads(with, [&](const Options& inside) {
      result = call(*operation, request, {.shape = many != 0 ? Shape::many : Shape::one, .options = inside});
    });
    if (!result) return result.error();
    copy_out(answer, result->json);
    timed_out = result->timed_out;
    return std::nullopt;
  });
}

int pencilmark_commands(char** answer) {
  set(answer, nullptr);
  return guarded(nullptr, [&](const Options& /*options*/, bool& /*timed_out*/) {
    copy_out(answer, operations::catalog_of_calls());
    return Fault();
  });
}
