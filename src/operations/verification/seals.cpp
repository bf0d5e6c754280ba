#include "operations/verification/seals.hpp"

#include "operations/failure.hpp"

namespace sudte::operations {
namespace {

constexpr int kQueriesPerDocument = 3;
constexpr Duration kPauseBetweenQueries{500};

std::string disagreement(const lifecycle::State& state, const lifecycle::Reply& reply) {
  const bool is_sealed = lifecycle::is_sealed(state.status);
  if (reply.outcome == lifecycle::Outcome::kAbsent) return is_sealed ? "it has a seal, and MH does not hold it" : "";
  if (!is_sealed) return concat("it is ", lifecycle::kStatusName(state.status), ", and MH has the seal ", reply.seal);
  return reply.seal == state.seal ? "" : concat("its seal is ", state.seal, ", and MH's is ", reply.seal);
}

class SealInquiry {
 public:
  SealInquiry(const SealSource& source, const hacienda::Credential& credential,
              const std::vector<store::Document>& documents)
      : source_(source), credential_(credential), documents_(documents), flaws_(documents.size()) {}

  std::vector<std::string> run() {
    TaskGroup askers;
    for (size_t count = 0; count < source_.calls_at_once; ++count) askers.spawn(keep_asking());
    while (askers.size() > 0) source_.loop.run();
    if (!failure_.empty()) give_up(failure_);
    return std::move(flaws_);
  }

 private:
  Task<> keep_asking() {
    while (next_ < documents_.size() && failure_.empty()) {
      const size_t index = next_++;
      co_await ask_about(index);
    }
    source_.loop.stop();
  }

  Task<> ask_about(size_t index) {
    const store::Document& document = documents_[index];
    for (int queries = 1;; ++queries) {
      const lifecycle::Reply reply =
          co_await source_.ministry.query(credential_, document.type, document.generation_code);
      if (reply.outcome == lifecycle::Outcome::kSealed || reply.outcome == lifecycle::Outcome::kAbsent) {
        flaws_[index] = disagreement(document.state, reply);
        co_return;
      }
      if (queries == kQueriesPerDocument || reply.outcome == lifecycle::Outcome::kLoginRefused) {
        failure_ = concat("MH did not say whether it holds ", document.id, ": ", reply.message.text);
        co_return;
      }
      co_await sleep_for(source_.loop, kPauseBetweenQueries);
    }
  }

  const SealSource& source_;
  const hacienda::Credential& credential_;
  const std::vector<store::Document>& documents_;
  std::vector<std::string> flaws_;
  size_t next_ = 0;
  std::string failure_;
};

}  // namespace

std::vector<std::string> compare_seals(const SealSource& source, const hacienda::Credential& credential,
                                       const std::vector<store::Document>& documents) {
  return SealInquiry(source, credential, documents).run();
}

}  // namespace sudte::operations
