#include "server/wire.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <ctime>
#include <optional>
#include <utility>
// Boost 1.74 needs <utility> first.
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "server/limits.hpp"

namespace pencilmark::server {
namespace {

namespace http = boost::beast::http;

std::string_view viewed(boost::beast::string_view text) { return {text.data(), text.size()}; }

/// A target may also be a whole URL, as a proxy would be sent.
std::string_view path_in(std::string_view target) {
  target = target.substr(0, target.find('?'));
  const std::size_t scheme = target.find("://");
  if (target.starts_with('/') || scheme == std::string_view::npos) return target;
  const std::size_t path = target.find('/', scheme + 3);
  return path == std::string_view::npos ? "/" : target.substr(path);
}

/// HOST or HOST:PORT, by the grammar of RFC 3986. Both parts may be empty.
bool is_authority(std::string_view text) {
  const std::size_t port = text.find_last_not_of("0123456789");
  if (port != std::string_view::npos && text[port] == ':') text = text.substr(0, port);
  const bool literal = text.starts_with('[') && text.ends_with(']');
  if (literal) text = text.substr(1, text.size() - 2);
  return std::ranges::all_of(text, [literal](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || (literal && letter == ':') ||
           std::string_view("-._~%!$&'()*+,;=").find(letter) != std::string_view::npos;
  });
}

/// What RFC 9112 has a server refuse (sections 3.2 and 6.1) and Beast lets through. Empty if there is none.
std::string_view flaw_in(const http::request_header<>& head) {
  const std::size_t hosts = head.count(http::field::host);
  if (hosts == 0 && head.version() >= 11) return "HTTP/1.1 needs a Host header";
  if (hosts > 1) return "the Host header is repeated";
  if (!is_authority(viewed(head[http::field::host]))) return "the Host header is not a host and a port";
  if (head.target() == "*" && head.method() != http::verb::options) return "only OPTIONS takes the target *";
  const std::size_t encodings = head.count(http::field::transfer_encoding);
  if (encodings == 0) return {};
  if (head.version() < 11) return "HTTP/1.0 has no Transfer-Encoding";
  if (encodings > 1 || !boost::beast::iequals(head[http::field::transfer_encoding], "chunked")) {
    return "the only Transfer-Encoding understood is chunked";
  }
  return {};
}

std::string_view date_now() {
  thread_local std::time_t shown = 0;
  thread_local std::array<char, 32> text{};
  if (const std::time_t now = std::time(nullptr); std::exchange(shown, now) != now) {
    std::tm parts{};
    std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S GMT", ::gmtime_r(&now, &parts));
  }
  return text.data();
}

}  // namespace

struct RequestReader::State {
  State() { restart(); }

  void restart() {
    parser.emplace();
    parser->header_limit(kLargestHead);
    parser->body_limit(std::max(kLargestBatchBody, kLargestPicture));
    head_size = 0;
    flaw = {};
    invited = false;
  }

  std::size_t body_limit() const { return largest_body(path_in(viewed(parser->get().target()))); }

  /// One part at a time: in its eager mode, Beast 1.74 overlooks a Content-Length above the limit.
  boost::beast::error_code parse() {
    boost::beast::error_code error;
    std::size_t used = 0;
    while (!error && flaw.empty() && !parser->is_done() && used < unread.size()) {
      const bool in_head = !parser->is_header_done();
      const std::size_t size = parser->put(boost::asio::buffer(unread) + used, error);
      used += size;
      if (in_head) head_size += size;
      if (!in_head || !parser->is_header_done()) continue;
      flaw = flaw_in(parser->get());
      parser->body_limit(body_limit());
      if (parser->content_length().value_or(0) > body_limit()) error = http::error::body_limit;
    }
    unread.erase(0, used);
    return error == http::error::need_more ? boost::beast::error_code() : error;
  }

  std::optional<Reply> fault_of(const boost::beast::error_code& error) const {
    if (error == http::error::body_limit)
      return refusal(413, Code::limit, "the body is over " + size_name(body_limit()));
    if (!flaw.empty()) return refusal(400, Code::malformed, "malformed HTTP: " + std::string(flaw));
    // Beast's own limit is on each piece that it is given, and covers neither chunk headers nor trailers.
    if (error == http::error::header_limit || head_size > kLargestHead ||
        (!error && !parser->is_done() && unread.size() > kLargestHead)) {
      return refusal(431, Code::limit, "the headers are over " + size_name(kLargestHead));
    }
    if (error) return refusal(400, Code::malformed, "malformed HTTP: " + error.message());
    return std::nullopt;
  }

  std::optional<http::request_parser<http::string_body>> parser;
  std::string unread;
  std::size_t head_size = 0;
  std::string_view flaw;
  bool invited = false;
  Reply fault;
};

RequestReader::RequestReader() : state_(std::make_unique<State>()) {}
RequestReader::~RequestReader() = default;

void RequestReader::add(std::string_view bytes) { state_->unread += bytes; }

RequestReader::Outcome RequestReader::advance() {
  State& state = *state_;
  // Some clients end a body with a line break that they do not count.
  if (!state.parser->got_some()) state.unread.erase(0, state.unread.find_first_not_of("\r\n"));
  if (std::optional<Reply> fault = state.fault_of(state.parse())) {
    state.fault = std::move(*fault);
    return Outcome::refused;
  }
  if (state.parser->is_done()) return Outcome::complete;
  // HTTP/1.0 has no interim replies.
  const bool waits = has_head() && state.parser->get().version() >= 11 &&
                     boost::beast::iequals(state.parser->get()[http::field::expect], "100-continue");
  return waits && !std::exchange(state.invited, true) ? Outcome::invited : Outcome::incomplete;
}

Request RequestReader::take() {
  auto& message = state_->parser->get();
  Request request{.method = std::string(viewed(message.method_string())),
                  .path = std::string(path_in(viewed(message.target()))),
                  .origin = std::string(viewed(message[http::field::origin])),
                  .cross_site = message["Sec-Fetch-Site"] == "cross-site",
                  .body = std::move(message.body()),
                  .keep_alive = state_->parser->is_done() && state_->parser->keep_alive()};
  state_->restart();
  return request;
}

const Reply& RequestReader::fault() const { return state_->fault; }

bool RequestReader::started() const { return state_->parser->got_some() || !state_->unread.empty(); }

bool RequestReader::has_head() const { return state_->parser->is_header_done(); }

bool RequestReader::has_room() const { return state_->unread.size() < kLargestBody; }

std::string head_of(const Reply& reply, bool keep_alive) {
  std::string head;
  head.reserve(256 + reply.headers.size());
  head.append(kReplyStart).append(std::to_string(reply.status)).append(" ");
  head.append(viewed(http::obsolete_reason(static_cast<http::status>(reply.status))));
  head.append("\r\nDate: ").append(date_now());
  if (reply.status != 204) {
    head.append("\r\nContent-Type: ").append(reply.type);
    head.append("\r\nContent-Length: ").append(std::to_string(reply.body.size()));
  }
  head.append("\r\nConnection: ").append(keep_alive ? "keep-alive" : "close");
  head.append("\r\nX-Content-Type-Options: nosniff\r\n").append(reply.headers).append("\r\n");
  return head;
}

}  // namespace pencilmark::server
