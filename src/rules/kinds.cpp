#include "rules/kinds.hpp"

#include <algorithm>

#include "rules/model.hpp"

namespace pencilmark::variants {

// Each is defined in the file of its name in kinds/.
KindRows arrow_kinds();
KindRows cage_kinds();
KindRows cell_kinds();
KindRows chess_kinds();
KindRows class_kinds();
KindRows dot_kinds();
KindRows ends_kinds();
KindRows greater_kinds();
KindRows house_kinds();
KindRows indexer_kinds();
KindRows line_kinds();
KindRows outside_kinds();
KindRows sum_line_kinds();
KindRows thermometer_kinds();

namespace {

/// In the order of Kind.
const std::vector<const KindInfo*>& kind_table() {
  static const std::vector<const KindInfo*> kTable = [] {
    std::vector<const KindInfo*> table;
    for (const KindRows rows : {arrow_kinds(), cage_kinds(), cell_kinds(), chess_kinds(), class_kinds(),
                                dot_kinds(), ends_kinds(), greater_kinds(), house_kinds(), indexer_kinds(),
                                line_kinds(), outside_kinds(), sum_line_kinds(), thermometer_kinds()}) {
      for (const KindInfo& row : rows) {
        const auto place = static_cast<std::size_t>(row.kind);
        table.resize(std::max(table.size(), place + 1));
        table[place] = &row;
      }
    }
    return table;
  }();
  return kTable;
}

}  // namespace

const KindInfo& info_of(Kind kind) { return *kind_table().at(static_cast<std::size_t>(kind)); }
bool uses(const Rules& rules, Kind kind) { return std::ranges::count(rules.list(), kind, &Rule::kind) > 0; }
std::string_view to_string(Kind kind) { return info_of(kind).name; }
std::string_view keyword_of(Kind kind) { return info_of(kind).keyword; }

std::optional<Kind> kind_named(std::string_view keyword) {
  const auto row = std::ranges::find(kind_table(), keyword, &KindInfo::keyword);
  return row != kind_table().end() ? std::optional((*row)->kind) : std::nullopt;
}

std::vector<Kind> all_kinds() {
  std::vector<Kind> kinds(kind_table().size());
  std::ranges::transform(kind_table(), kinds.begin(), &KindInfo::kind);
  return kinds;
}

void separate_cells(Model& model, const Rule& rule) { model.add_distinct(rule.cells); }

std::string_view outside_regions(const Geometry& geometry, const Rule& rule) {
  const auto in_no_region = [&](int cell) { return geometry.regions()[cell] < 0; };
  return std::ranges::any_of(rule.cells, in_no_region) ? "has a cell in no region" : "";
}

}  // namespace pencilmark::variants
