#pragma once

#include <boost/asio/io_context.hpp>

#include "http/event_loop.hpp"

namespace sudte::http {

struct EventLoop::Reactor {
  boost::asio::io_context context{1};  // One thread runs it.
  size_t requests_in_hand = 0;         // That its servers have read, and not answered yet.
};

}  // namespace sudte::http
