// The one tree that JSON, YAML, XML, a program's array and a table's row all become.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "read/entry.hpp"

namespace pencilmark::read {

/// Thrown for a document that cannot be read.
struct Malformed {
  std::string cause;
  std::uint64_t line = 0;
  Code code = Code::malformed;
};

/// A `literal` is a number, a truth value, null or a bare word. A `call` is a bracket of a program that may
/// hold anything, where a list holds things of one kind.
enum class NodeKind : std::uint8_t { string, literal, list, call, object };

class Node;

/// Nodes lie in document order, at sixteen bytes each beside their text. Names may repeat in an object.
class Tree {
 public:
  explicit Tree(std::uint64_t first_line) : first_line_(first_line) {}

  /// Names the next node.
  void key(std::string_view name) { key_ = name.substr(0, 1024); }
  void add(NodeKind kind, std::string_view text, std::uint64_t line) {
    text_.append(key_).append(text);
    nodes_.push_back({static_cast<std::uint32_t>(text_.size()), static_cast<std::uint32_t>(size() + 1),
                      static_cast<std::uint32_t>(line - first_line_), static_cast<std::uint16_t>(key_.size()),
                      kind});
    key_.clear();
  }
  void open(NodeKind kind, std::uint64_t line) {
    if (open_.size() > kDeepestNesting)
      throw Malformed{"this is nested more than 64 deep", line, Code::limit};
    open_.push_back(size());
    add(kind, {}, line);
  }
  void close() {
    nodes_[open_.back()].end = static_cast<std::uint32_t>(size());
    open_.pop_back();
  }
  /// Changes the kind of the innermost open node.
  void become(NodeKind kind) { nodes_[open_.back()].kind = kind; }

  std::size_t size() const { return nodes_.size(); }

  /// The root is at 0.
  Node at(std::size_t index) const;

 private:
  friend class Node;
  struct Stored {
    /// Its name and text start where those of the node before it end.
    std::uint32_t text_end;
    /// The node after its last descendant.
    std::uint32_t end;
    std::uint32_t line;
    std::uint16_t key_size;
    NodeKind kind;
  };

  std::uint64_t first_line_;
  std::deque<Stored> nodes_;
  std::string text_;
  std::string key_;
  std::vector<std::size_t> open_;
};

/// A view of one node, which is also its own iterator among its siblings.
class Node {
 public:
  Node(const Tree& tree, std::size_t index) : tree_(&tree), index_(index) {}

  NodeKind kind() const { return stored().kind; }
  bool scalar() const { return kind() <= NodeKind::literal; }
  std::string_view key() const { return spelling().substr(0, stored().key_size); }
  std::string_view text() const { return spelling().substr(stored().key_size); }
  std::uint64_t line() const { return tree_->first_line_ + stored().line; }
  bool one_line() const { return tree_->nodes_[stored().end - 1].line == stored().line; }
  std::size_t descendants() const { return stored().end - index_ - 1; }
  /// The nodes after it in document order; its descendants come first.
  Node after(std::size_t steps) const { return {*tree_, index_ + steps}; }

  Node begin() const { return after(1); }
  Node end() const { return {*tree_, stored().end}; }
  Node operator*() const { return *this; }
  Node& operator++() { return *this = end(); }
  bool operator==(const Node&) const = default;
  /// Document order.
  auto operator<=>(const Node& other) const { return index_ <=> other.index_; }

  /// The first children, up to `most`.
  std::vector<Node> children(std::size_t most = SIZE_MAX) const {
    std::vector<Node> nodes;
    for (Node child = begin(); child != end() && nodes.size() < most; ++child) nodes.push_back(child);
    return nodes;
  }

 private:
  const Tree::Stored& stored() const { return tree_->nodes_[index_]; }
  std::string_view spelling() const {
    const std::size_t start = index_ == 0 ? 0 : tree_->nodes_[index_ - 1].text_end;
    return {tree_->text_.data() + start, stored().text_end - start};
  }

  const Tree* tree_;
  std::size_t index_;
};

inline Node Tree::at(std::size_t index) const { return {*this, index}; }

/// Adds JSON values, one after another, to the tree's open node. Throws Malformed.
void parse_json(const std::string& text, std::uint64_t line, Tree& tree);
std::string to_json(Node node);

}  // namespace pencilmark::read
