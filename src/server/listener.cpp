#include "server/listener.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <stdexcept>
#include <stop_token>
#include <unordered_set>
#include <utility>
#include <vector>
// Boost 1.74 needs <utility> first.
#include <boost/asio/dispatch.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include "pencilmark/text.hpp"
#include "server/wire.hpp"

namespace pencilmark::server {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;

/// How often deadlines are looked at. One sweep costs less than a timer for each read and write.
constexpr std::chrono::milliseconds kSweep(100);
/// How long a closing connection's input is thrown away. Closing on unread input would reset the
/// connection, and the client could lose the reply.
constexpr Seconds kLinger(1);
/// Connections beyond the limit that may be open just to be told so.
constexpr std::size_t kMostTurnedAway = 64;
/// How long such a connection has to send its headers. The 503 needs their Origin for its CORS headers.
constexpr Seconds kTurnAwayWait(1);
/// How long a request is worked on before each sweep checks on its client. Most are answered sooner.
constexpr std::chrono::milliseconds kUnwatched(50);

Reply too_many_connections() { return too_busy("the server has too many connections"); }

class Connection;

/// What the connections share.
struct Hub {
  ConnectionLimits limits;
  Service* service = nullptr;
  std::unordered_set<std::shared_ptr<Connection>> open{};
  bool stopping = false;
  bool flush_due = false;
};

/// One request at a time: the next is not parsed until the reply has left.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Hub& hub, Socket socket) : hub_(hub), socket_(std::move(socket)) {
    ErrorCode ignored;
    socket_.set_option(tcp::no_delay(true), ignored);
    socket_.non_blocking(true, ignored);
  }

  void await_request() {
    enter(Phase::idle, hub_.stopping ? kSweep : hub_.limits.idle);
    parse();
  }

  /// Reads one request's headers, and answers that there are too many connections.
  void turn_away() {
    turned_away_ = true;
    enter(Phase::receiving, kTurnAwayWait);
    receive();
  }

  /// The wait lets a request that is already on its way be answered.
  void wind_down() {
    if (phase_ == Phase::idle) enter(Phase::idle, kSweep);
  }

  bool overdue() const { return limit_ && Clock::now() - entered_ >= *limit_; }

  void expire() {
    if (phase_ == Phase::working) return check_on_client();
    if (phase_ != Phase::receiving) return close();
    ErrorCode ignored;
    socket_.cancel(ignored);
    refuse(refusal(408, Code::limit, "the request took too long to arrive"));
  }

 private:
  enum class Phase : std::uint8_t { idle, receiving, working, sending, lingering, closed };

  void enter(Phase phase, std::optional<Seconds> limit) {
    phase_ = phase;
    entered_ = Clock::now();
    limit_ = limit;
  }

  void close() {
    enter(Phase::closed, std::nullopt);
    ErrorCode ignored;
    socket_.close(ignored);
    gone_.request_stop();
    hub_.open.erase(shared_from_this());
  }

  /// Closes if the client has gone. The end of its input does not show that, because it may have shut only
  /// its sending side. So it is then sent the bytes that any reply starts with: a client that is listening
  /// keeps them, and the host of one that has gone resets the connection.
  void check_on_client() {
    ErrorCode error;
    while (!error && reader_.has_room()) {
      reader_.add({buffer_.data(), socket_.read_some(asio::buffer(buffer_), error)});
    }
    if (error == asio::error::eof) {
      sent_early_ += socket_.write_some(asio::buffer(kReplyStart.substr(sent_early_)), error);
    }
    // A connection that has been reset has no peer.
    socket_.remote_endpoint(error);
    if (error) close();
  }

  void receive() {
    auto done = [self = shared_from_this(), phase = phase_](ErrorCode error, std::size_t size) {
      if (self->phase_ != phase) return;  // The deadline came first.
      if (error) return self->close();
      if (phase == Phase::lingering) return self->receive();
      self->reader_.add({self->buffer_.data(), size});
      self->parse();
    };
    socket_.async_read_some(asio::buffer(buffer_), std::move(done));
  }

  void parse() {
    const RequestReader::Outcome outcome = reader_.advance();
    if (outcome == RequestReader::Outcome::complete) return hand_over(reader_.take());
    if (outcome == RequestReader::Outcome::refused) return refuse(reader_.fault());
    if (turned_away_ && reader_.has_head()) return hand_over(reader_.take());
    if (phase_ == Phase::idle && reader_.started()) enter(Phase::receiving, hub_.limits.transfer);
    if (outcome == RequestReader::Outcome::invited) return invite();
    receive();
  }

  void invite() {
    static constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";
    auto done = [self = shared_from_this()](ErrorCode error, std::size_t /*size*/) {
      if (error || self->phase_ == Phase::closed) return self->close();
      self->phase_ = Phase::receiving;
      self->receive();
    };
    phase_ = Phase::sending;
    asio::async_write(socket_, asio::buffer(kContinue.data(), kContinue.size()), std::move(done));
  }

  void note(const Request& request) {
    keep_alive_ = request.keep_alive && !turned_away_;
    head_only_ = request.method == "HEAD";
    origin_ = request.origin;
  }

  /// Replies without the service, and closes.
  void refuse(Reply reply) {
    note(reader_.take());
    keep_alive_ = false;
    send(turned_away_ ? too_many_connections() : std::move(reply));
  }

  /// The service keeps its own time limit.
  void hand_over(Request request) {
    enter(Phase::working, kUnwatched);
    note(request);
    // A page can read a 503 only if its preflight has passed.
    if (turned_away_ && request.method != "OPTIONS") return send(too_many_connections());
    request.stop = gone_.get_token();
    auto respond = [self = shared_from_this(), executor = socket_.get_executor()](Reply reply) {
      asio::dispatch(executor, [self, made = std::move(reply)]() mutable { self->send(std::move(made)); });
    };
    hub_.service->handle(std::move(request), std::move(respond));
    if (std::exchange(hub_.flush_due, true)) return;
    // This takes its turn behind the reads that are already complete.
    asio::post(socket_.get_executor(), [&hub = hub_] {
      hub.flush_due = false;
      hub.service->flush();
    });
  }

  void send(Reply reply) {
    if (phase_ == Phase::closed) return;
    enter(Phase::sending, hub_.limits.transfer);
    keep_alive_ = keep_alive_ && !hub_.stopping;
    reply.headers += hub_.service->headers_for(origin_);
    outgoing_ = head_of(reply, keep_alive_);
    if (!head_only_) outgoing_ += reply.body;
    auto done = [self = shared_from_this()](ErrorCode error, std::size_t /*size*/) { self->sent(error); };
    asio::async_write(socket_, asio::buffer(outgoing_) + std::exchange(sent_early_, 0), std::move(done));
  }

  void sent(ErrorCode error) {
    std::string().swap(outgoing_);
    if (error || phase_ == Phase::closed) return close();
    if (keep_alive_) return await_request();
    socket_.shutdown(Socket::shutdown_send, error);
    enter(Phase::lingering, kLinger);
    receive();
  }

  Hub& hub_;
  Socket socket_;
  Phase phase_ = Phase::idle;
  Clock::time_point entered_;
  std::optional<Seconds> limit_;
  RequestReader reader_;
  std::array<char, 4096> buffer_{};
  std::string outgoing_;
  std::stop_source gone_;
  bool turned_away_ = false;
  // Of the request being answered.
  std::size_t sent_early_ = 0;
  std::string origin_;
  bool keep_alive_ = false;
  bool head_only_ = false;
};

std::string authority(const std::string& host, std::uint16_t port) {
  return (host.find(':') == std::string::npos ? host : '[' + host + ']') + ':' + std::to_string(port);
}

}  // namespace

class Listener::Loop {
 public:
  explicit Loop(const ConnectionLimits& limits) : hub_{limits} {}

  void listen(const std::string& host, std::uint16_t port) {
    ErrorCode error;
    const auto found = tcp::resolver(io_).resolve(host, std::to_string(port), tcp::resolver::passive, error);
    if (!error) {
      // Of a name's addresses, the IPv4 one is the one that every client tries.
      const auto v4 = std::find_if(found.begin(), found.end(),
                                   [](const auto& entry) { return entry.endpoint().address().is_v4(); });
      const tcp::endpoint endpoint = *(v4 != found.end() ? v4 : found.begin());
      acceptor_.open(endpoint.protocol(), error);
      if (!error) acceptor_.set_option(tcp::acceptor::reuse_address(true), error);
      if (!error) acceptor_.bind(endpoint, error);
      if (!error) acceptor_.listen(tcp::acceptor::max_listen_connections, error);
    }
    if (!error) return;
    const std::string cause = error == asio::error::address_in_use
                                  ? "the port is already in use; --port picks another"
                                  : error.message();
    throw std::runtime_error("cannot listen on " + printable(authority(host, port)) + ": " + cause);
  }

  std::string url() const {
    const tcp::endpoint endpoint = acceptor_.local_endpoint();
    return "http://" + authority(endpoint.address().to_string(), endpoint.port());
  }

  void run(Service& service) {
    hub_.service = &service;
    signals_.async_wait([this](ErrorCode /*error*/, int /*signal*/) { stop(); });
    sweep();
    io_.run();
  }

 private:
  /// After a failure, such as having no descriptor left, the next sweep tries again.
  void accept() {
    accepting_ = !hub_.stopping && hub_.open.size() < hub_.limits.most + kMostTurnedAway;
    if (!accepting_) return;
    acceptor_.async_accept([this](ErrorCode error, Socket socket) {
      accepting_ = false;
      if (error) return;
      const auto connection = std::make_shared<Connection>(hub_, std::move(socket));
      hub_.open.insert(connection);
      if (hub_.open.size() > hub_.limits.most) {
        connection->turn_away();
      } else {
        connection->await_request();
      }
      accept();
    });
  }

  /// Its timer also keeps the loop running while every connection waits for the service.
  void sweep() {
    std::vector<std::shared_ptr<Connection>> overdue;
    for (const auto& connection : hub_.open) {
      if (connection->overdue()) overdue.push_back(connection);
    }
    for (const auto& connection : overdue) connection->expire();
    if (hub_.stopping && hub_.open.empty()) return;
    if (!accepting_) accept();
    timer_.expires_after(kSweep);
    timer_.async_wait([this](ErrorCode /*error*/) { sweep(); });
  }

  void stop() {
    hub_.stopping = true;
    signals_.clear();
    acceptor_.close();
    for (const auto& connection : hub_.open) connection->wind_down();
  }

  asio::io_context io_{1};
  asio::basic_socket_acceptor<tcp, Executor> acceptor_{io_};
  asio::signal_set signals_{io_, SIGTERM, SIGINT};
  asio::steady_timer timer_{io_};
  Hub hub_;
  bool accepting_ = false;
};

Listener::Listener(const std::string& host, std::uint16_t port, const ConnectionLimits& limits)
    : loop_(std::make_unique<Loop>(limits)) {
  loop_->listen(host, port);
}

Listener::~Listener() = default;

std::string Listener::url() const { return loop_->url(); }

void Listener::run(Service& service) { loop_->run(service); }

}  // namespace pencilmark::server
