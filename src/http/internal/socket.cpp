#include "http/internal/socket.hpp"

#include <algorithm>
#include <array>

namespace sudte::http {
namespace {

std::array<boost::asio::const_buffer, 2> buffers_of(std::string_view first, std::string_view second) {
  return {boost::asio::buffer(first), boost::asio::buffer(second)};
}

void skip(size_t bytes, std::string_view& first, std::string_view& second) {
  const size_t of_first = std::min(bytes, first.size());
  first.remove_prefix(of_first);
  second.remove_prefix(bytes - of_first);
}

}  // namespace

struct Socket::Completion {
  Completion(std::shared_ptr<Operation> begun, std::coroutine_handle<> waiter) : operation(std::move(begun)) {
    operation->waiter = waiter;
  }

  void operator()(boost::system::error_code error, size_t bytes) const {
    operation->failed = error.failed();
    operation->bytes = bytes;
    if (operation->waiter) operation->waiter.resume();
  }

  std::shared_ptr<Operation> operation;
};

Socket::Socket(boost::asio::ip::tcp::socket socket) : socket_(std::move(socket)) {
  boost::system::error_code ignored;
  socket_.non_blocking(true, ignored);
  socket_.set_option(boost::asio::ip::tcp::no_delay(true), ignored);
}

Socket::~Socket() { operation_->waiter = nullptr; }

Task<size_t> Socket::read(std::span<char> space) {
  if (expired_) co_return 0;
  co_await suspend([&](std::coroutine_handle<> resume) {
    socket_.async_read_some(boost::asio::buffer(space.data(), space.size()), Completion(operation_, resume));
  });
  co_return operation_->bytes;
}

void Socket::write_now(std::string_view& first, std::string_view& second) {
  boost::system::error_code found_again_later;
  skip(socket_.write_some(buffers_of(first, second), found_again_later), first, second);
}

// Not asio::async_write, whose steps would go on using the socket after it is gone.
Task<bool> Socket::write_some(std::string_view& first, std::string_view& second) {
  if (expired_) co_return false;
  co_await suspend([&](std::coroutine_handle<> resume) {
    socket_.async_write_some(buffers_of(first, second), Completion(operation_, resume));
  });
  skip(operation_->bytes, first, second);
  co_return !operation_->failed;
}

void Socket::expire_at(Time deadline) {
  deadline_ = deadline;
  expired_ = false;
}

void Socket::expire_if_due(Time now) {
  if (!expired_ && now >= deadline_) expire();
}

void Socket::expire() {
  expired_ = true;
  boost::system::error_code ignored;
  socket_.cancel(ignored);
}

bool Socket::has_unread_input() const {
  boost::system::error_code ignored;
  return socket_.available(ignored) > 0;
}

void Socket::end_output() { ::shutdown(socket_.native_handle(), SHUT_WR); }

void Socket::reset() {
  const linger at_once{.l_onoff = 1, .l_linger = 0};
  ::setsockopt(socket_.native_handle(), SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
}

void Socket::close() {
  boost::system::error_code ignored;
  socket_.close(ignored);
}

}  // namespace sudte::http
