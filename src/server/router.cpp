#include "server/router.hpp"

#include <algorithm>
#include <array>
#include <exception>
#include <utility>

#include "server/api.hpp"
#include "server/assets.hpp"
#include "server/openapi.hpp"
#include "text/write.hpp"

namespace pencilmark::server {
namespace {

/// More slow threads than CPUs, so that a hint or a new puzzle gets its turn beside a few long ratings.
constexpr std::size_t kSlowShare = 4;

std::string_view content_type(std::string_view path) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kTypes = {{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".ico", "image/x-icon"},
      {".woff2", "font/woff2"},
  }};
  for (const auto& [ending, type] : kTypes) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

Reply file_reply(const Asset& asset) {
  std::string headers =
      "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
      "img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
      "form-action 'none'; frame-ancestors 'none'\r\n"
      "Referrer-Policy: no-referrer\r\n";
  // Vite names each file in assets/ after its content.
  headers += asset.path.starts_with("/assets/") ? "Cache-Control: max-age=31536000, immutable\r\n"
                                                : "Cache-Control: no-cache\r\n";
  return {std::string(asset.bytes), 200, content_type(asset.path), std::move(headers)};
}

/// One request's failure must not end the others.
template <typename Work>
Reply guarded(Work work) {
  try {
    return work();
  } catch (const std::exception& error) {
    return refusal(500, "internal error: " + text::printable(error.what()));
  }
}

}  // namespace

Router::Router(Origins origins, const WorkLimits& limits)
    : origins_(std::move(origins)),
      quick_(limits.threads, limits.quick_queue, Workers::Priority::normal),
      slow_(kSlowShare * limits.threads, limits.slow_queue, Workers::Priority::low) {
  for (const Asset& asset : page_assets()) routes_[std::string(asset.path)].get = file_reply(asset);
  routes_["/healthz"].get = Reply{.body = "{\"status\":\"ok\"}\n", .headers = "Cache-Control: no-store\r\n"};
  routes_["/openapi.json"].get = Reply{openapi_document()};
  const Seconds limit = limits.time;
  routes_["/"] = {routes_["/index.html"].get,
                  [limit](auto body, auto arrival) {
                    return solve_board(body, {arrival, limit});
                  },
                  &quick_};
  for (const Endpoint& endpoint : endpoints()) {
    const auto post = [endpoint, limit](auto body, auto arrival) {
      return run_command(endpoint, body, {arrival, limit});
    };
    routes_[endpoint.path] = {std::nullopt, post, endpoint.slow ? &slow_ : &quick_};
  }
}

void Router::handle(Request request, Respond respond) {
  const auto found = routes_.find(request.path);
  const Route* route = found != routes_.end() ? &found->second : nullptr;
  if (route == nullptr || !route->post || request.method != "POST") {
    return respond(answer_at_once(request, route));
  }
  auto job = [route, body = std::move(request.body), arrival = Clock::now(), respond] {
    respond(guarded([&] { return route->post(body, arrival); }));
  };
  if (!route->workers->offer(std::move(job))) respond(too_busy("the work queue is full"));
}

Reply Router::answer_at_once(const Request& request, const Route* route) const {
  if (route == nullptr) {
    return refusal(404,
                   "nothing is at " + text::printable(request.path) + "; /openapi.json lists the routes");
  }
  if (route->get && (request.method == "GET" || request.method == "HEAD")) return *route->get;
  const std::string methods =
      std::string(route->get ? "GET, HEAD, " : "") + (route->post ? "POST, " : "") + "OPTIONS";
  if (request.method != "OPTIONS") {
    Reply reply =
        refusal(405, request.path + " takes " + methods + ", not " + text::printable(request.method));
    reply.headers = "Allow: " + methods + "\r\n";
    return reply;
  }
  Reply reply{.body = {}, .status = 204, .headers = "Allow: " + methods + "\r\n"};
  if (request.origin.empty()) return reply;
  if (!origins_.allows(request.origin)) {
    return refusal(403, "pages from " + text::printable(request.origin) + " are not allowed; see --cors");
  }
  reply.headers += "Access-Control-Allow-Methods: " + methods +
                   "\r\nAccess-Control-Allow-Headers: Content-Type, *\r\nAccess-Control-Max-Age: 600\r\n";
  return reply;
}

std::string Router::headers_for(std::string_view origin) const {
  std::string headers = "Vary: Origin\r\n";
  if (origins_.allows(origin)) headers.append("Access-Control-Allow-Origin: ").append(origin).append("\r\n");
  return headers;
}

}  // namespace pencilmark::server
