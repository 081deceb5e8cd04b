// Encodings, callers that wait, and limits.

#include <stdexcept>

#include "read/checks.hpp"
#include "read/entry.hpp"

// NOLINTBEGIN(performance-inefficient-string-concatenation)
namespace {

using namespace pencilmark;
using namespace pencilmark::read;
using namespace spelling;

/// Gives `head`, then `tail` for ever. With no tail it falls silent, and a read would hang.
class OpenSource final : public Source {
 public:
  OpenSource(std::string head, std::string tail, std::size_t& given)
      : bytes_(std::move(head)), tail_(std::move(tail)), given_(given) {}

  std::size_t read(std::span<char> into) override {
    if (!ready({}) || given_ > 2 * kLongestDocument) throw std::runtime_error("the reader hangs");
    if (bytes_.empty()) bytes_ = tail_;
    const std::size_t size = bytes_.copy(into.data(), into.size());
    bytes_.erase(0, size);
    given_ += size;
    return size;
  }

  bool ready(std::chrono::milliseconds /*patience*/) override { return !bytes_.empty() || !tail_.empty(); }

 private:
  std::string bytes_;
  std::string tail_;
  std::size_t& given_;
};

/// The first batch from an input that never ends.
struct Opening {
  Opening(const std::string& head, const std::string& tail, std::size_t most = 100)
      : reader(std::make_unique<OpenSource>(head, repeat(tail, tail.empty() ? 0 : 1 + 20'000 / tail.size()),
                                            given),
               "") {
    reader.read(batch, most);
    items = transcript::items_of(batch);
  }

  std::size_t given = 0;
  Reader reader;
  Batch batch;
  transcript::Items items;
};

std::string widen(std::u16string_view text, bool big_endian, std::size_t padding = 0) {
  std::string bytes;
  for (const char16_t unit : text) {
    std::string one =
        std::string{static_cast<char>(unit), static_cast<char>(unit >> 8)} + std::string(padding, '\0');
    bytes.append(big_endian ? std::string(one.rbegin(), one.rend()) : one);
  }
  return bytes;
}

bool says(const transcript::Item& item, const char* cause) {
  return item.cause.find(cause) != std::string::npos;
}

TEST_CASE("binary data is called so however it arrives, and has no encoding") {
  const std::string bytes = "a title\n" + std::string(80, '\0') + "\xf9\n";
  for (const std::size_t chunk : {std::size_t{7}, bytes.size()})
    CHECK(transcript::read(bytes, chunk).back().cause == "this is binary data, not text");
}

TEST_CASE("UTF-16 and UTF-32 read in either order of bytes, however they are cut") {
  std::u16string text = u"No 1 \U0001f600\r\n";
  for (const char c : kA) text += c == '.' ? u'·' : static_cast<char16_t>(c - '0' + u'０');
  for (const bool big_endian : {false, true}) {
    for (const std::string& bytes :
         {widen(u"\ufeff" + text, big_endian), widen(u"\ufeff" + text, big_endian, 2)}) {
      for (const std::size_t chunk : {1, 3, 1000})
        CHECK(transcript::read(bytes, chunk) == transcript::Items{{kA, "", 2, true}});
    }
    const ReadOptions named{.encoding = big_endian ? "UTF-16BE" : "UTF-16LE"};
    CHECK(transcript::read(widen(text, big_endian), 3, named) == transcript::Items{{kA, "", 2, true}});
  }
}

TEST_CASE("wide text in the middle of a file is binary data, however it is cut") {
  const std::string text = kA + "\n" + widen(u"no puzzle here\n", false, 2);
  reads(text, {kA, kBad});
}

TEST_CASE("clean lines keep their order and numbers across refills, headers and bad lines") {
  std::string text = "id,puzzle,solution\r\n";
  transcript::Items expected;
  for (std::uint64_t line = 2; line < 3000; ++line) {
    const bool bad = line % 500 == 0;
    const std::string puzzle = kA.substr(line % 81) + kA.substr(0, line % 81);
    text += std::to_string(line) + "," + lay_out("@", puzzle.substr(bad ? 1 : 0), line % 2 == 0 ? "0" : ".") +
            "," + std::string(kFirstSolution) + (line % 3 == 0 ? "\n" : "\r\n");
    expected.push_back({bad ? "invalid" : puzzle, bad ? "expected 81 cells, found 80" : "", line, true});
  }
  for (const std::size_t chunk : {50, 4096, 1 << 20}) CHECK(transcript::read(text, chunk) == expected);
}

TEST_CASE("a caller that writes one record and waits is answered") {
  for (const std::string& text :
       {kA + "\n", kA + "\r", kA + "\r\n" + kB, "puzzle,solution\n" + kA + ",\n",
        "{\"puzzle\":\"" + kA + "\"}\n", json_rows(kA) + "\n", grid(kA),
        lay_out("+---+\n|@@@|@@@|@@@|\n", kA), lay_out("@,@,@,@,@,@,@,@,@\r", kA, ""),
        "<opensudoku>\n<game data='" + kA + "'/>\n",
        widen(u"\ufeff" + std::u16string(kA.begin(), kA.end()) + u"\n", false)}) {
    CAPTURE(text);
    CHECK(Opening(text, "").items.at(0).value == kA);
  }
  CHECK(Opening(kA.substr(1) + "\n", "").items.at(0).value == "invalid");
  CHECK(Opening(grid(kA + kA.substr(0, 9)) + "\n", "").items.at(0).value == "invalid");
  CHECK(Opening(kA + "\n", "# chatter\n").items.at(0).value == kA);
}

TEST_CASE("endless streams are read a piece at a time") {
  const std::vector<std::pair<std::string, std::string>> streams{
      {"", kA + "\n"},
      {"", grid(kA)},
      {"", "{\"puzzle\":\"" + kA + "\"}\n"},
      {"id,puzzle\n", "\"1\"," + kA + "\n"},
      {"<opensudoku>\n", "<game data='" + kA + "'/>\n"}};
  for (const auto& [head, tail] : streams) {
    const Opening opening(head, tail);
    CHECK(opening.items.at(99).value == kA);
    CHECK(opening.given < kMiB);
  }
}

TEST_CASE("an endless line, an endless document and binary data end the input") {
  const auto gives_up = [](const std::string& head, const std::string& tail, const char* cause,
                           std::size_t within) {
    CAPTURE(cause);
    Opening opening(head, tail);
    CHECK(says(opening.items.at(0), cause));
    CHECK(opening.given < within + kMiB);
    CHECK_FALSE(opening.reader.read(opening.batch, 1));
  };
  gives_up("", "1", "longer than 16 MiB", kLongestDocument);
  gives_up("[\n", std::string(1000, ' ') + "\n", "larger than 16 MiB", kLongestDocument);
  gives_up("", std::string(1, '\0'), "binary", 0);
  gives_up("", "\x01\x02 junk\n", "binary", 0);
  gives_up("\x1f\x8b\x07\n", "\n", "gzip", 0);
}

TEST_CASE("each limit holds on one side and refuses on the other") {
  const auto noted = [](std::size_t size) { return kA + " " + std::string(size - 82, 'n') + "\n" + kB; };
  CHECK(transcript::values(noted(kLongestLine)) == Values{kA, kB});
  CHECK(transcript::values(noted(kLongestLine + 1)) == Values{"invalid", kB});

  const auto nested = [](std::size_t depth) {
    return repeat("[", depth) + "\"" + kA + "\"" + repeat("]", depth) + "\n" + kB;
  };
  CHECK(transcript::values(nested(kDeepestNesting)) == Values{kA, kB});
  CHECK(transcript::values(nested(kDeepestNesting + 1)) == Values{"invalid", kB});
  CHECK(says(transcript::read(std::string(100'000, '[')).at(0), "nested"));

  const auto listed = [](std::size_t count) { return "[\"" + kA + "\"" + repeat(",0", count - 1) + "]"; };
  CHECK(transcript::read(listed(kMostPuzzlesInDocument)).size() == kMostPuzzlesInDocument);
  CHECK(says(transcript::read(listed(kMostPuzzlesInDocument + 1)).at(0), "100,000"));

  const std::string steps =
      repeat("{\"cells\":[\"r1c1\"],\"text\":\"" + std::string(200, 't') + "\"},", 10'000);
  CHECK(transcript::values("{\"puzzle\":\"" + kA + "\",\"steps\":[" + steps + "0]}\n" + kB) ==
        Values{kA, kB});
  CHECK(says(transcript::read("{\"puzzle\":\"" + repeat(kA, 1000) + "\"}").at(0), "64 KiB"));
}

}  // namespace
// NOLINTEND(performance-inefficient-string-concatenation)
