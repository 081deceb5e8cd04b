// The columns that came beside a puzzle, after a shuffle.
#pragma once

#include <functional>

#include "pencilmark/batch.hpp"
#include "pencilmark/variants_text.hpp"

namespace pencilmark::symmetry {

using GridChange = std::function<variants::Grid(variants::GridView)>;

struct Respelling {
  const variants::Geometry& geometry;
  GridChange change;
  variants::Alphabet before = variants::Alphabet::digits;
  variants::Alphabet after = variants::Alphabet::digits;
};

/// Each full grid in the members is changed where it stands. A member that spells one in a way that cannot be
/// changed in place becomes null.
std::vector<Member> changed_members(const Origin& origin, const Respelling& how);

}  // namespace pencilmark::symmetry
