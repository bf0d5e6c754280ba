#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <string>
#include <string_view>

#include "simulator/call.hpp"
#include "simulator/replies.hpp"

namespace sudte::simulator {

// The last rejection of each document whose content was refused. The oldest documents are forgotten first.
class RecentRejections {
 public:
  static constexpr size_t kMaxDocuments = 10'000;

  // Ignores a call that is no send, and a code that says nothing of the content.
  void note(const Call& call, const Rejection& rejection);
  const Rejection* find(std::string_view nit, std::string_view type, std::string_view generation_code) const;

 private:
  std::map<std::string, Rejection> by_document_;
  std::deque<std::string> oldest_first_;
};

}  // namespace sudte::simulator
