#include "server/message.hpp"

#include "operations/json_input.hpp"

namespace pencilmark::server {

Reply refusal(int status, std::string_view cause) {
  rapidjson::Document object(rapidjson::kObjectType);
  object.AddMember("error", rapidjson::StringRef(cause.data(), cause.size()), object.GetAllocator());
  return {.body = operations::spelling_of(object) + '\n', .status = status};
}

Reply too_busy(std::string_view cause) {
  Reply reply = refusal(503, cause);
  reply.headers = "Retry-After: 1\r\nAccess-Control-Expose-Headers: Retry-After\r\n";
  return reply;
}

}  // namespace pencilmark::server
