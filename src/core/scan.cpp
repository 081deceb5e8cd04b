#include "pencilmark/scan.hpp"

namespace pencilmark {

std::string note_of(const Scan& scan) {
  std::string note;
  if (scan.grids > 1)
    note = "of the " + std::to_string(scan.grids) + " grids in the picture, the largest was read";
  if (scan.doubtful.empty()) return note;
  note += note.empty() ? "compare" : "; compare";
  for (const int cell : scan.doubtful) note += ' ' + cell_name(cell);
  return note + " with the picture";
}

}  // namespace pencilmark
