#include "formats/picture.hpp"

#include <algorithm>

namespace pencilmark::formats {
namespace {

/// Only a gap between rows or columns that has a wall somewhere takes room.
class Picture {
 public:
  Picture(std::string& out, const Labels& labels, const variants::Geometry& geometry, bool framed)
      : out_(out),
        labels_(labels),
        geometry_(geometry),
        widths_(geometry.columns() + 1),
        gap_before_(widths_.size()),
        gap_above_(geometry.rows() + 1),
        pitch_(geometry.columns() + 2),
        regions_(static_cast<std::size_t>(pitch_) * (geometry.rows() + 2), kOutside) {
    const auto& regions = geometry.regions();
    for (int cell = 0; cell < std::ssize(regions); ++cell) {
      const auto [row, column] = geometry.square_of(cell);
      widths_[column] = std::max(widths_[column], labels[cell].width());
      regions_[place(row, column)] = regions[cell];
    }
    for (int row = 0; framed && row <= geometry.rows(); ++row) {
      for (int column = 0; column <= geometry.columns(); ++column) {
        if (wall_before(row, column)) gap_before_[column] = true;
        if (wall_above(row, column)) gap_above_[row] = true;
      }
    }
  }

  void write(std::string_view note) {
    for (int row = 0; row <= geometry_.rows(); ++row) {
      if (gap_above_[row]) write_walls_above(row);
      if (row < geometry_.rows()) write_cells(row, row == 0 ? note : "");
    }
  }

 private:
  static constexpr int kOutside = -2;

  int place(int row, int column) const { return (row + 1) * pitch_ + column + 1; }
  int region(int row, int column) const { return regions_[place(row, column)]; }
  bool wall_above(int row, int column) const { return region(row - 1, column) != region(row, column); }
  bool wall_before(int row, int column) const { return region(row, column - 1) != region(row, column); }

  void write_walls_above(int row) {
    for (int column = 0; column <= geometry_.columns(); ++column) {
      const char stroke = wall_above(row, column) ? '-' : ' ';
      if (gap_before_[column]) {
        const bool across = wall_above(row, column - 1) || wall_above(row, column);
        const bool down = wall_before(row - 1, column) || wall_before(row, column);
        out_ += {across ? (down ? '+' : '-') : (down ? '|' : ' '), stroke};
      }
      out_.append(widths_[column] + 1, stroke);
    }
    end_line("");
  }

  void write_cells(int row, std::string_view note) {
    static const Label kGap;
    for (int column = 0; column <= geometry_.columns(); ++column) {
      if (gap_before_[column]) out_ += wall_before(row, column) ? "| " : "  ";
      const int cell = geometry_.cell_at({row, column});
      const Label& label = cell < 0 ? kGap : labels_[cell];
      out_.append(label.text).append(widths_[column] - label.width() + 1, ' ');
    }
    end_line(note);
  }

  void end_line(std::string_view note) {
    out_.erase(out_.find_last_not_of(' ') + 1);
    out_.append(note) += '\n';
  }

  std::string& out_;
  const Labels& labels_;
  const variants::Geometry& geometry_;
  std::vector<std::size_t> widths_;
  std::vector<bool> gap_before_;
  std::vector<bool> gap_above_;
  /// For each square, with a border of one around the grid.
  int pitch_;
  std::vector<int> regions_;
};

}  // namespace

void write_picture(std::string& out, const Labels& labels, const variants::Geometry& geometry, bool framed,
                   std::string_view note) {
  Picture(out, labels, geometry, framed).write(note);
}

}  // namespace pencilmark::formats
