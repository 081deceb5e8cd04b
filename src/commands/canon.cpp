#include "pencilmark/canon.hpp"

#include <unordered_set>

#include "commands/command.hpp"
#include "commands/givens.hpp"

namespace pencilmark::commands {
namespace {

/// Two cells a byte, as --dedupe keeps one for every class.
using Packed = std::array<char, (kCellCount + 1) / 2>;

Packed packed(const Puzzle& puzzle) {
  Packed bytes{};
  for (int cell = 0; cell < kCellCount; ++cell) {
    bytes[cell / 2] = static_cast<char>(bytes[cell / 2] << 4 | puzzle[cell].digit());
  }
  return bytes;
}

struct HashPacked {
  std::size_t operator()(const Packed& bytes) const noexcept {
    return std::hash<std::string_view>()({bytes.data(), bytes.size()});
  }
};

class Canon final : public Run {
 public:
  Canon(const Arguments& arguments, const Settings& /*settings*/) : dedupe_(arguments.has("dedupe")) {}

  InOrder answer(const text::Batch& batch, Report& report) override {
    // A grid full of repeated givens can take a second, and its form is not wanted.
    std::vector<Puzzle> forms(batch.puzzles.size());
    for (std::size_t i = 0; i < batch.records.size(); ++i) {
      const Entry entry = Entry::of(batch, i);
      if (entry.puzzle != nullptr && !entry.invalid())
        forms[batch.records[i].index] = canonical(*entry.puzzle);
    }
    if (dedupe_)
      return [this, &batch, all = std::move(forms)](Report& in_order) { write(batch, all, in_order); };
    write(batch, forms, report);
    return {};
  }

  std::string stats() const override {
    return dedupe_ ? "duplicates: " + std::to_string(duplicates_) + '\n' : "";
  }

 private:
  void write(const text::Batch& batch, std::span<const Puzzle> forms, Report& report) {
    answer_valid(batch, report, [&](const Entry& entry, std::optional<Status> status) {
      if (entry.puzzle == nullptr) return report.fail(entry, Status::invalid, needs_givens("canon"));
      const Puzzle& form = forms[entry.puzzle - batch.puzzles.data()];
      if (dedupe_ && !seen_.insert(packed(form)).second) {
        ++duplicates_;
      } else if (status) {
        Row(report, entry, *status).grid("canonical", form).end();
      } else {
        report.grid(entry, dedupe_ ? *entry.puzzle : form);
      }
    });
  }

  const bool dedupe_;
  std::unordered_set<Packed, HashPacked> seen_;
  std::uint64_t duplicates_ = 0;
};

constexpr std::array kCanonOptions = {
    Option{.name = "dedupe", .help = "Write only the first of each class of equivalent puzzles, as it came"},
};

}  // namespace

const Command& canon_command() {
  static constexpr Command kCommand{
      .name = "canon",
      .summary = "Write the smallest equivalent of each puzzle, or drop disguised copies",
      .examples =
          "pencilmark canon puzzle.txt\n"
          "pencilmark canon --dedupe -o distinct.txt puzzles.txt\n",
      .options = kCanonOptions,
      .columns = "canonical",
      .pace = {16, 512},
      .start = start_plainly<Canon>,
  };
  return kCommand;
}

}  // namespace pencilmark::commands
