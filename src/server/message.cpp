#include "server/message.hpp"

#include "operations/json_input.hpp"

namespace pencilmark::server {

Reply refusal(int status, const Error& error, Spelling spelling) {
  rapidjson::Document object(rapidjson::kObjectType);
  const auto add = [&](const char* name, std::string_view text) {
    object.AddMember(rapidjson::StringRef(name), rapidjson::StringRef(text.data(), text.size()),
                     object.GetAllocator());
  };
  const std::string advised = to_string(error, spelling);
  add("error", advised);
  add("code", to_string(error.code));
  if (!error.advice.empty()) add("cause", error.message);
  return {.body = operations::spelling_of(object) + '\n', .status = status};
}

Reply too_busy(std::string_view cause) {
  Reply reply = refusal(503, Code::limit, std::string(cause));
  reply.headers = "Retry-After: 1\r\nAccess-Control-Expose-Headers: Retry-After\r\n";
  return reply;
}

}  // namespace pencilmark::server
