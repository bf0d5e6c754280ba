#include "base/random.hpp"
#include "scenario.hpp"

namespace sudte::lifecycle {
namespace {

// One document against an MH that loses replies and lets sends land late, with a transmitter that crashes.
class Ordeal {
 public:
  explicit Ordeal(uint64_t seed) : random_(seed) {}

  void run() {
    for (int turn = 0; turn < 40; ++turn) commit_step();
    calm_ = true;
    for (int turn = 0; turn < 10; ++turn) commit_step();

    const State& state = step_.state;
    ASSERT_EQ(state.status, sealed_revision_ ? Status::kAccepted : Status::kRejected);
    if (sealed_revision_ && state.attention != Attention::kAmbiguousSeal) {
      EXPECT_EQ(state.revision, sealed_revision_);
    }
  }

 private:
  bool mishap(uint64_t one_in) { return !calm_ && random_.below(one_in) == 0; }

  void commit_step() {
    around_.now += 1s;
    if (!on_their_way_.empty() && (calm_ || mishap(6))) {
      receive(on_their_way_.back());
      on_their_way_.pop_back();
    }
    if (step_.action == Action::kSend) {
      send();
    } else if (step_.action == Action::kAsk && !mishap(8)) {
      const Outcome held = sealed_revision_ ? Outcome::kSealed : Outcome::kAbsent;
      const Outcome outcome = mishap(3) ? Outcome::kSilence : held;
      must_ask_ = must_ask_ && outcome != Outcome::kAbsent;
      step_ = on_query(step_.state, reply_of(outcome), around_);
    } else {
      const bool corrects = may_correct(step_.state, around_.now) && !sealed_revision_ && mishap(2);
      step_ = on_wake(corrects ? corrected(step_.state, around_.now) : step_.state, around_);
    }
  }

  void send() {
    EXPECT_FALSE(must_ask_) << "sent again before MH said that it held nothing";
    Outcome outcome = Outcome::kSilence;
    if (mishap(3)) {
      on_their_way_.insert(on_their_way_.begin(), step_.state.revision);
    } else if (const Outcome verdict = receive(step_.state.revision); !mishap(3)) {
      outcome = verdict;
    }
    const bool crashes = mishap(6);
    must_ask_ = crashes || outcome != Outcome::kRefused;
    step_ = crashes ? on_wake(step_.state, around_) : on_send(step_.state, reply_of(outcome), around_);
  }

  Outcome receive(int revision) {
    if (sealed_revision_) return Outcome::kRepeatedCode;
    if (random_.below(2) == 0) return Outcome::kRefused;
    sealed_revision_ = revision;
    return Outcome::kSealed;
  }

  SeededRandom random_;
  StepContext around_{.now = kStart, .retry_max = 60s};
  Step step_{issued(false, kStart), Action::kWait};
  std::vector<int> on_their_way_;
  std::optional<int> sealed_revision_;
  bool must_ask_ = false;
  bool calm_ = false;
};

TEST(Promise, TheVerdictAndTheRevisionAreMhs) {
  for (uint64_t seed = 0; seed < 3000 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Ordeal(seed).run();
  }
}

}  // namespace
}  // namespace sudte::lifecycle
