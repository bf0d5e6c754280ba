#pragma once

#include <boost/asio/io_context.hpp>

#include "http/event_loop.hpp"

namespace sudte::http {

struct EventLoop::Reactor {
  boost::asio::io_context context{1};  // One thread runs it.
};

}  // namespace sudte::http
