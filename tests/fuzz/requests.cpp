// Whatever the body of a POST: the reply is one line of JSON in UTF-8, and is either the route's answer or a
// 400 with a cause. An input is a route's path, a line break and the body.

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "operations/json_input.hpp"
#include "pencilmark/text.hpp"
#include "runtime/tasks.hpp"
#include "server/api.hpp"

namespace {

using namespace pencilmark;

void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", property);
  std::abort();
}

/// Null for `POST /`. A path that the fuzzer has damaged picks a route by its letters.
const server::Endpoint* endpoint_for(std::string_view path) {
  static const std::vector<server::Endpoint> all = server::endpoints();
  if (path == "/") return nullptr;
  const auto named = std::ranges::find(all, path, &server::Endpoint::path);
  return named != all.end() ? &*named : &all[std::hash<std::string_view>()(path) % all.size()];
}

/// Returns whether the record reports a timeout.
bool check_record(const rapidjson::Value& record) {
  require(record.IsObject() && (record.HasMember("status") || record.HasMember("drawing")),
          "a record has a status, unless it is a drawing");
  return record.HasMember("status") && record["status"] == "timeout";
}

void check(const server::Attempt& attempt, bool batch) {
  const std::string& body = attempt.reply.body;
  require(body.find('\n') == body.size() - 1, "a reply is one line");
  rapidjson::Document reply;
  require(!reply.Parse<rapidjson::kParseValidateEncodingFlag>(body.data(), body.size()).HasParseError() &&
              reply.IsObject(),
          "a reply is a JSON object in UTF-8");
  if (attempt.reply.status != 200) {
    require(attempt.reply.status == 400 && reply.HasMember("code") && reply.HasMember("error"),
            "a refusal is a 400");
    const std::string_view cause = operations::text_of(reply["error"]);
    require(!cause.empty() && cause == printable(cause) && cause.size() < 2000, "a cause is safe to print");
    return;
  }
  require(batch == reply.HasMember("records"), "only a batch has records");
  bool timed_out = !batch && check_record(reply);
  if (batch) {
    for (const rapidjson::Value& record : reply["records"].GetArray())
      timed_out = check_record(record) || timed_out;
  }
  require(attempt.timed_out == timed_out, "the scheduler learns of every timeout");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::string_view path = bytes.substr(0, bytes.find('\n'));
  const std::string_view body = bytes.substr(std::min(size, path.size() + 1));
  const server::Endpoint* endpoint = endpoint_for(path);
  // Work that overlooks its deadline shows as one of libFuzzer's timeouts.
  const Control control{.until = server::Clock::now() + std::chrono::milliseconds(2)};
  runtime::with_threads(1, [&] {
    if (endpoint == nullptr) return check(server::solve_boards({&body, 1}, control)[0], false);
    check(server::run_operation(*endpoint, body, control, false),
          endpoint->batch() || endpoint->operation->any_number_of_records);
  });
  return 0;
}
