#include "server/router.hpp"

#include <array>
#include <utility>

#include "pencilmark/text.hpp"
#include "server/assets.hpp"
#include "server/limits.hpp"
#include "server/openapi.hpp"

namespace pencilmark::server {
namespace {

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
      "img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; manifest-src 'self'; "
      "base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
      "Referrer-Policy: no-referrer\r\n";
  // Vite names each file in assets/ after its content.
  headers += asset.path.starts_with("/assets/") ? "Cache-Control: max-age=31536000, immutable\r\n"
                                                : "Cache-Control: no-cache\r\n";
  return {std::string(asset.bytes), 200, content_type(asset.path), std::move(headers)};
}

Reply foreign_page(std::string_view origin) {
  // No key of a request helps here: the option is the server's own.
  const Error error = Error::of(Code::usage, "pages from " + printable(origin) + " are not allowed",
                                {{"cors", {}, "lets a server allow them"}});
  return refusal(403, error, Spelling::flag);
}

}  // namespace

Router::Router(Origins origins, const WorkLimits& limits) : origins_(std::move(origins)), scheduler_(limits) {
  for (const Asset& asset : page_assets()) routes_[std::string(asset.path)].get = file_reply(asset);
  routes_["/healthz"].get = Reply{.body = "{\"status\":\"ok\"}\n", .headers = "Cache-Control: no-store\r\n"};
  routes_["/openapi.json"].get = Reply{openapi_document()};
  routes_["/"] = {routes_["/index.html"].get, true, std::nullopt};
  for (const Endpoint& endpoint : endpoints()) routes_[endpoint.path] = {std::nullopt, true, endpoint};
  routes_[std::string(kScanPath)].posts = true;
}

void Router::handle(Request request, Respond respond) {
  const auto found = routes_.find(request.path);
  const Route* route = found != routes_.end() ? &found->second : nullptr;
  if (route == nullptr || !route->posts || request.method != "POST") {
    return respond(answer_at_once(request, route));
  }
  // A form, or a fetch that does not read its reply, comes with no preflight. Only the browser's own mark
  // counts: behind a proxy that rewrites Host, the board's Origin differs from Host as a stranger's does.
  if (request.cross_site) {
    const std::string_view origin = request.origin.empty() ? "null" : std::string_view(request.origin);
    if (!origins_.allows(origin)) return respond(foreign_page(origin));
  }
  if (request.path == kScanPath) return scheduler_.submit_picture(std::move(request), std::move(respond));
  scheduler_.submit(route->endpoint ? &*route->endpoint : nullptr, std::move(request), std::move(respond));
}

void Router::flush() { scheduler_.flush(); }

Reply Router::answer_at_once(const Request& request, const Route* route) const {
  if (request.path == "*")
    return {.body = {}, .status = 204, .headers = "Allow: GET, HEAD, POST, OPTIONS\r\n"};
  if (route == nullptr) {
    return refusal(404, Code::usage,
                   "nothing is at " + printable(request.path) + "; /openapi.json lists the routes");
  }
  if (route->get && (request.method == "GET" || request.method == "HEAD")) return *route->get;
  const std::string methods =
      std::string(route->get ? "GET, HEAD, " : "") + (route->posts ? "POST, " : "") + "OPTIONS";
  if (request.method != "OPTIONS") {
    Reply reply =
        refusal(405, Code::usage, request.path + " takes " + methods + ", not " + printable(request.method));
    reply.headers = "Allow: " + methods + "\r\n";
    return reply;
  }
  Reply reply{.body = {}, .status = 204, .headers = "Allow: " + methods + "\r\n"};
  if (request.origin.empty()) return reply;
  if (!origins_.allows(request.origin)) return foreign_page(request.origin);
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
