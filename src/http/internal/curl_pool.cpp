#include "http/internal/curl_pool.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <boost/asio/posix/stream_descriptor.hpp>

#include "http/curl.hpp"
#include "http/internal/reactor.hpp"

namespace sudte::http {
namespace {

// The code below uses one set of bits for what libcurl wants and for what it is told.
static_assert(CURL_POLL_IN == CURL_CSELECT_IN && CURL_POLL_OUT == CURL_CSELECT_OUT);

CURLM* new_multi() {
  curl::initialise();
  CURLM* multi = curl_multi_init();
  invariant(multi != nullptr, "libcurl has no memory");
  return multi;
}

}  // namespace

// Watches a descriptor that it does not own.
struct CurlPool::Watch {
  Watch(EventLoop& loop, curl_socket_t socket, bool opened_here)
      : descriptor(loop.reactor().context, socket), lasts_until_closed(opened_here) {}
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch() { descriptor.release(); }

  boost::asio::posix::stream_descriptor descriptor;
  bool lasts_until_closed;  // Not so for the socket of a name lookup, which libcurl closes without a word.
  int wanted = 0;
  int awaited = 0;
};

// Lives in the frame of perform().
struct CurlPool::Waiter {
  Waiter(std::weak_ptr<CurlPool> owner, CURL* transfer) : pool(std::move(owner)), handle(transfer) {}
  Waiter(const Waiter&) = delete;
  Waiter& operator=(const Waiter&) = delete;
  ~Waiter() {
    if (const auto alive = pool.lock()) alive->forget(handle);
  }

  std::weak_ptr<CurlPool> pool;
  CURL* handle;
  std::coroutine_handle<> resume;
  CURLcode outcome = CURLE_OK;
};

CurlPool::CurlPool(EventLoop& loop, size_t warm_connections) : loop_(loop), multi_(new_multi()) {
  curl_multi_setopt(multi_, CURLMOPT_SOCKETFUNCTION, on_interest);
  curl_multi_setopt(multi_, CURLMOPT_SOCKETDATA, this);
  curl_multi_setopt(multi_, CURLMOPT_TIMERFUNCTION, on_timeout_change);
  curl_multi_setopt(multi_, CURLMOPT_TIMERDATA, this);
  curl_multi_setopt(multi_, CURLMOPT_MAXCONNECTS, static_cast<long>(warm_connections));
}

CurlPool::~CurlPool() {
  while (!waiters_.empty()) forget(waiters_.begin()->first);
  curl_multi_cleanup(multi_);
  if (timer_) loop_.cancel(*timer_);
}

Task<CURLcode> CurlPool::perform(CURL* handle) {
  Waiter waiter(weak_from_this(), handle);
  if (curl_multi_add_handle(multi_, handle) != CURLM_OK) co_return CURLE_FAILED_INIT;
  waiters_.emplace(handle, &waiter);
  co_await suspend([&](std::coroutine_handle<> resume) { waiter.resume = resume; });
  co_return waiter.outcome;
}

curl_socket_t CurlPool::open_socket(const curl_sockaddr& address) {
  const curl_socket_t socket = ::socket(address.family, address.socktype | SOCK_CLOEXEC, address.protocol);
  if (socket != CURL_SOCKET_BAD) watches_[socket] = std::make_shared<Watch>(loop_, socket, true);
  return socket;
}

int CurlPool::close_socket(void* pool, curl_socket_t socket) {
  static_cast<CurlPool*>(pool)->watches_.erase(socket);
  return ::close(socket);
}

int CurlPool::on_interest(CURL* /*handle*/, curl_socket_t socket, int interest, void* pool, void* /*socket_data*/) {
  CurlPool& self = *static_cast<CurlPool*>(pool);
  auto found = self.watches_.find(socket);
  if (interest == CURL_POLL_REMOVE) {
    if (found == self.watches_.end()) return 0;
    found->second->wanted = 0;
    if (!found->second->lasts_until_closed) self.watches_.erase(found);
    return 0;
  }
  if (found == self.watches_.end()) {
    found = self.watches_.emplace(socket, std::make_shared<Watch>(self.loop_, socket, false)).first;
  }
  found->second->wanted = interest;
  for (const int direction : {CURL_POLL_IN, CURL_POLL_OUT}) self.await_readiness(found->second, direction);
  return 0;
}

int CurlPool::on_timeout_change(CURLM* /*multi*/, long milliseconds, void* pool) {
  CurlPool& self = *static_cast<CurlPool*>(pool);
  if (self.timer_) self.loop_.cancel(*std::exchange(self.timer_, std::nullopt));
  if (milliseconds < 0) return 0;
  Executor::Callback wake = [weak = self.weak_from_this()] {
    if (const auto alive = weak.lock()) alive->advance(CURL_SOCKET_TIMEOUT, 0);
  };
  if (milliseconds == 0) {
    self.loop_.post(std::move(wake));
  } else {
    self.timer_ = self.loop_.after(Duration(milliseconds), std::move(wake));
  }
  return 0;
}

void CurlPool::await_readiness(const std::shared_ptr<Watch>& watch, int direction) {
  if ((watch->wanted & ~watch->awaited & direction) == 0) return;
  watch->awaited |= direction;
  using Descriptor = boost::asio::posix::stream_descriptor;
  // No strong reference crosses advance(): a watch must be gone before its descriptor is closed.
  auto on_ready = [this, weak = std::weak_ptr(watch), direction](boost::system::error_code /*error*/) {
    if (weak.expired()) return;
    Watch& ready = *weak.lock();
    ready.awaited &= ~direction;
    if ((ready.wanted & direction) == 0) return;
    const auto alive = shared_from_this();
    advance(ready.descriptor.native_handle(), direction);
    if (const auto still_open = weak.lock()) await_readiness(still_open, direction);
  };
  watch->descriptor.async_wait(direction == CURL_POLL_IN ? Descriptor::wait_read : Descriptor::wait_write,
                               std::move(on_ready));
}

void CurlPool::advance(curl_socket_t socket, int direction) {
  int count = 0;
  curl_multi_socket_action(multi_, socket, direction, &count);
  while (const CURLMsg* finished = curl_multi_info_read(multi_, &count)) {
    Waiter& waiter = *waiters_.at(finished->easy_handle);
    waiter.outcome = finished->data.result;
    waiter.resume.resume();
  }
}

void CurlPool::forget(CURL* handle) {
  if (waiters_.erase(handle) > 0) curl_multi_remove_handle(multi_, handle);
}

}  // namespace sudte::http
