// The oracle as a program, for the benchmark: `textbook FILE` prints each line's first solution.

#include <fstream>
#include <iostream>
#include <string>

#include "support/oracle.hpp"

int main(int argc, char** argv) {
  std::ifstream file(argc == 2 ? argv[1] : "");
  if (!file) {
    std::cerr << "usage: textbook FILE\n";
    return 2;
  }
  for (std::string line; std::getline(file, line);) {
    const auto found = line.size() == 81 ? oracle::solutions(line, 1) : std::vector<std::string>();
    std::cout << (found.empty() ? "no solution" : found[0]) << '\n';
  }
  return 0;
}
