// Steps as JSON and as text, for `hint` and `explain`.
#pragma once

#include <span>
#include <string>

#include "pencilmark/write.hpp"
#include "report/json.hpp"

namespace pencilmark::report {

void write_candidate(Json& json, Candidate candidate);
void write_step(Json& json, const Step& step, Detail detail);
void write_steps(Json& json, std::span<const Step> steps, Detail detail);

/// In words, with no final newline. A long chain takes several lines.
std::string tell(const Step& step, Detail detail);

/// The text on one line.
std::string unbroken(std::string text);

/// "hidden-single r1c2=5; x-wing r3c4<>7 r5c4<>7".
std::string notation(std::span<const Step> steps);

}  // namespace pencilmark::report
