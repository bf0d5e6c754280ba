#include "lifecycle/notice.hpp"

namespace sudte::lifecycle {

std::vector<Notice> notices(const State& before, const State& after) {
  std::vector<Notice> due;
  if (after.status != before.status) {
    if (after.status == Status::kAccepted) due.push_back(Notice::kAccepted);
    if (after.is_late()) due.push_back(Notice::kSealedLate);
    if (after.status == Status::kDiscarded) due.push_back(Notice::kDiscarded);
    if (after.status == Status::kRejected) due.push_back(Notice::kRejected);
    if (after.status == Status::kInvalidated) due.push_back(Notice::kInvalidated);
  }
  if (before.invalidating() && after.invalidation->status == InvalidationStatus::kRejected) {
    due.push_back(Notice::kInvalidationRejected);
  }
  const Attention attention = after.shown_attention();
  const bool mail_failed_again = attention == Attention::kMailFailed && after.mail_failed_at != before.mail_failed_at;
  if (attention != Attention::kNone && (attention != before.shown_attention() || mail_failed_again)) {
    due.push_back(Notice::kAttention);
  }
  return due;
}

}  // namespace sudte::lifecycle
