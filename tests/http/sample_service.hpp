#pragma once

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/executor.hpp"
#include "base/log.hpp"
#include "http/server.hpp"

namespace sudte::http {

// "uno", an empty piece, "dos", and then its end or a failure.
class SampleStream final : public BodyStream {
 public:
  explicit SampleStream(bool breaks) : breaks_(breaks) {}

  Task<Result<std::optional<std::string>>> next() override {
    if (given_ < pieces_.size()) co_return pieces_[given_++];
    if (breaks_) co_return failure("the store failed");
    co_return std::nullopt;
  }

 private:
  std::vector<std::string> pieces_{"uno", "", "dos"};
  size_t given_ = 0;
  bool breaks_;
};

// Echoes the body. Some paths do more.
class SampleService final : public Service {
 public:
  explicit SampleService(Executor& executor) : gate(executor) { log::set_level(log::Level::kOff); }

  Task<Screening> screen(Request& head) override {
    ++screened;
    Screening screening{.wants_body = head.path != "/bodiless",
                        .caller = parse_integer(head.query.find("caller").value_or(""))};
    if (head.path == "/forbidden") screening.refusal = Response{.status = 403};
    co_return screening;
  }

  size_t memory_needed(const Request& request) const override { return request.body.size() * memory_per_byte; }

  Task<Response> handle(Request request) override {
    requests.push_back(request);
    if (request.path == "/throw") throw std::runtime_error("on purpose");
    if (request.path == "/wait") co_await gate.wait();
    Response response{.status = request.path == "/cut" ? 0 : 200, .body = request.body};
    if (request.path.starts_with("/stream"))
      response.stream = std::make_shared<SampleStream>(request.path != "/stream");
    if (request.path == "/moved") response.status = 307;
    response.headers = request.query;
    ++finished;
    co_return response;
  }

  Response refuse(Refusal refusal) override { return {.status = status_of(refusal)}; }

  Signal gate;
  std::vector<Request> requests;
  size_t memory_per_byte = 1;
  size_t screened = 0;
  size_t finished = 0;
};

}  // namespace sudte::http
