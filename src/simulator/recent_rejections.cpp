#include "simulator/recent_rejections.hpp"

#include <utility>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "simulator/shape.hpp"

namespace sudte::simulator {
namespace {

bool refuses_content(std::string_view code) {
  return code < "100" && !is_one_of(code, {"004", "012", "013", "022", "094", "095", "097", "099"});
}

// A digest, since a rejected document's members may be of any length.
std::string document_key(std::string_view nit, std::string_view type, std::string_view generation_code) {
  return sha256(concat(nit, "/", type, "/", generation_code));
}

}  // namespace

void RecentRejections::note(const Call& call, const Rejection& rejection) {
  if (call.service != MhService::kSend || !refuses_content(rejection.code)) return;
  std::string key = document_key(issuer_nit(call.payload), call.document_type(), call.generation_code());
  const bool is_new = by_document_.insert_or_assign(key, Rejection{rejection.code, rejection.message}).second;
  if (is_new) oldest_first_.push_back(std::move(key));
  if (oldest_first_.size() <= kMaxDocuments) return;
  by_document_.erase(oldest_first_.front());
  oldest_first_.pop_front();
}

const Rejection* RecentRejections::find(std::string_view nit, std::string_view type,
                                        std::string_view generation_code) const {
  const auto found = by_document_.find(document_key(nit, type, generation_code));
  return found == by_document_.end() ? nullptr : &found->second;
}

}  // namespace sudte::simulator
