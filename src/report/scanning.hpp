#pragma once

#include "pencilmark/scan.hpp"
#include "report/json.hpp"

namespace pencilmark::report {

/// `doubtful`, and `reading` if that is wanted and there is one.
void write_members(Json& json, const Scan& scan, bool with_reading);

}  // namespace pencilmark::report
