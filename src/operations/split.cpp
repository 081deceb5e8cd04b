#include <algorithm>
#include <cmath>

#include "operations/copier.hpp"
#include "operations/operation.hpp"
#include "operations/seed.hpp"
#include "pencilmark/datasets.hpp"

namespace pencilmark::operations {
namespace {

/// It becomes part of a file's name.
bool is_part_name(std::string_view name) {
  const auto fits = [](unsigned char c) { return std::isalnum(c) != 0 || c == '-' || c == '_' || c >= 0x80; };
  return !name.empty() && std::ranges::all_of(name, fits);
}

std::string_view without_spaces(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

/// "train=0.9,test=0.1", or the same in percent.
Result<std::vector<Part>> parts_in(std::string_view text) {
  std::vector<Part> parts;
  double total = 0;
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find(',', start), text.size());
    const std::string_view item = text.substr(start, end - start);
    const std::size_t sign = std::min(item.find('='), item.size());
    const std::string name(without_spaces(item.substr(0, sign)));
    std::string_view number = without_spaces(item.substr(std::min(sign + 1, item.size())));
    if (number.ends_with('%')) number.remove_suffix(1);
    const double share = number_in<double>(number).value_or(0);
    if (!is_part_name(name) || !(share > 0))
      return Error{"takes names and their shares, such as train=0.9,test=0.1, not '" + printable(item) + "'"};
    if (std::ranges::count(parts, name, &Part::name) > 0)
      return Error{"names '" + printable(name) + "' twice"};
    parts.push_back({name, share});
    total += share;
  }
  if (parts.size() > kMostParts) return Error{"takes at most " + std::to_string(kMostParts) + " parts"};
  // Three shares of 0.33 are near enough.
  const double whole = total < 2 ? 1 : 100;
  if (std::abs(total / whole - 1) > 0.011) return Error{"takes shares that add up to 1, or to 100"};
  for (Part& part : parts) part.share /= total;
  return parts;
}

struct SplitRequest {
  std::string parts = "train=0.9,test=0.1";
  std::optional<std::uint64_t> seed;

  std::optional<std::string> fault(Spelling as) const {
    const Result<std::vector<Part>> named = parts_in(parts);
    return named ? std::nullopt : std::optional(spell(as, "parts") + ' ' + named.error().message);
  }
};

class SplitJob final : public Job {
 public:
  SplitJob(const SplitRequest& request, const Settings& settings)
      : parts_(*parts_in(request.parts)),
        seed_(seed_or_random(request.seed)),
        settings_(settings),
        copiers_(parts_.size()),
        counts_(parts_.size()) {}

  std::vector<std::string> parts() const override {
    std::vector<std::string> names(parts_.size());
    std::ranges::transform(parts_, names.begin(), &Part::name);
    return names;
  }

  InOrder answer(const Batch& batch, Output& output) override {
    std::vector<Placed> placed = split(batch, parts_, seed_, settings_.options);
    if (settings_.style.structured()) return output.write(settings_.style, batch, placed), nullptr;
    return [this, &batch, all = std::move(placed)](Output& in_order, const Pause& /*pause*/) {
      in_order.parts.resize(parts_.size());
      for (std::size_t i = 0; i < batch.size(); ++i) copy(batch[i], all[i], in_order);
    };
  }

  void finish(Output& output, const Pause& /*pause*/) override {
    if (settings_.style.structured()) return;
    output.parts.resize(parts_.size());
    double total = 0;
    for (const std::uint64_t count : counts_) total += static_cast<double>(count);
    std::string sizes;
    bool is_uneven = false;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      // An empty part of a table is still a table.
      if (counts_[part] == 0) output.parts[part] = header_;
      sizes += (part == 0 ? "" : ", ") + std::to_string(counts_[part]) + " in " + parts_[part].name;
      const double expected = total * parts_[part].share;
      is_uneven |= counts_[part] == 0 || std::abs(static_cast<double>(counts_[part]) - expected) >
                                             expected / 5 + 3 * std::sqrt(expected);
    }
    if (is_uneven)
      sizes += "; these are far from the shares, as the solutions are of few classes and each stays whole";
    if (total > 0) output.notify(Notice::Kind::note, {}, sizes);
  }

  std::string stats() const override { return "seed: " + std::to_string(seed_) + '\n'; }

 private:
  /// A record that is no puzzle has no solution to leak, and goes to the first part so that it is not lost.
  void copy(const Record& record, const Placed& placed, Output& output) {
    if (placed.status == Status::invalid || placed.status == Status::timeout) {
      const std::string cause =
          to_string(variants::error_of(record, placed.status), settings_.style.spelling);
      output.notify_failure(
          record, placed.status,
          placed.status == Status::invalid ? cause + "; it goes to " + parts_[0].name : cause);
    } else if (placed.status == Status::multiple) {
      output.notify(Notice::Kind::several, record,
                    "more than one solution, so another part may share one of them");
    }
    copiers_[placed.part].copy(record, output.parts[placed.part]);
    if (header_.empty()) header_ = copiers_[placed.part].header();
    ++counts_[placed.part];
  }

  const std::vector<Part> parts_;
  const std::uint64_t seed_;
  const Settings& settings_;
  std::vector<Copier> copiers_;
  std::vector<std::uint64_t> counts_;
  /// Of the first table.
  std::string header_;
};

}  // namespace

Operation split_operation() {
  return {
      .name = "split",
      .summary = "Deal the records into parts that share no class of solution",
      .examples = {"pencilmark split --parts train=0.9,test=0.1 --seed 1 -o set-%s.csv all.csv",
                   "pencilmark split --parts train=80,valid=10,test=10 --seed 1 -o %s.txt a.txt b.txt"},
      .request = SplitRequest(),
      .fields = {{"parts", into<&SplitRequest::parts>, 0, Field::Kind::text, "NAME=SHARE,...",
                  "The parts, with shares that add up to 1 or 100 (default train=0.9,test=0.1)"},
                 {"seed", into<&SplitRequest::seed>, 0, Field::Kind::seed, "S",
                  "The same seed and parts put a class in the same part (default: a random one)"},
                 {.name = "output",
                  .help = "Write each part to FILE, with its name in place of %s",
                  .reach = Field::Reach::program}},
      .result = Writer<Placed>::fields(),
      .batches = {16, 2048},
      .with_solution = true,
      .with_text = true,
      .copies_records = true,
      .writes_parts = true,
      .slow = true,
      .start = start<SplitRequest, SplitJob>,
  };
}

}  // namespace pencilmark::operations
