#include "simulation/network.hpp"

#include <array>

namespace sudte::simulation {

using lifecycle::Outcome;
using lifecycle::Reply;

Task<Reply> Network::call(Process& process, std::function<Landing()> depart) {
  const Fate fate = draw_fate();
  const auto reply = std::make_shared<Reply>();
  reply->may_have_arrived = fate != Fate::kNeverLeaves;
  Duration took = 2ms + world_.up_to(world_.chance(100) ? kMhTimeout : 200ms);
  if (fate == Fate::kNeverLeaves) {
    if (!is_down && world_.chance(300)) reply->outcome = Outcome::kLoginRefused;
  } else if (fate == Fate::kNoVerdict) {
    constexpr std::array kOutcomes{Outcome::kUndecided, Outcome::kSignatureRefused, Outcome::kNotAuthorized};
    depart();
    reply->outcome = kOutcomes.at(world_.random.below(kOutcomes.size()));
  } else if (fate == Fate::kRequestLost) {
    depart();
  } else {
    if (fate == Fate::kLandsLate) took = kMhTimeout;
    const Duration lands_after = fate == Fate::kLandsLate ? took + world_.up_to(12s) : world_.up_to(took - 1ms);
    ++in_flight_;
    world_.after(lands_after, [this, reply, fate, land = depart()] {
      --in_flight_;
      Reply given = land();
      world_.trace("MH answers ", lifecycle::kOutcomeName(given.outcome));
      if (fate == Fate::kAnswered) *reply = std::move(given);
    });
  }
  co_await sleep_for(process, took);
  co_return *reply;
}

Network::Fate Network::draw_fate() {
  if (is_down) return world_.chance(600) ? Fate::kNeverLeaves : Fate::kRequestLost;
  if (world_.chance(world_.odds.no_verdict)) return Fate::kNoVerdict;
  if (!world_.chance(world_.odds.network)) return Fate::kAnswered;
  constexpr std::array<std::string_view, 4> kNames{"calls to MH that never left", "requests to MH lost",
                                                   "replies from MH lost", "requests to MH that landed late"};
  const uint64_t fate = world_.random.below(kNames.size());
  world_.count(kNames.at(fate));
  return static_cast<Fate>(fate);
}

Task<Reply> NodeMinistry::send(const hacienda::Credential& /*credential*/, const hacienda::Parcel& document) {
  return network_.call(process_, [&ledger = network_.ledger(), &document]() -> Network::Landing {
    const size_t version = ledger.note_departure(document.generation_code, document.jws);
    return [&ledger, code = document.generation_code, version] { return ledger.receive(code, version); };
  });
}

Task<Reply> NodeMinistry::query(const hacienda::Credential& /*credential*/, const std::string& /*type*/,
                                const std::string& generation_code) {
  return network_.call(process_, [&ledger = network_.ledger(), &generation_code]() -> Network::Landing {
    return [&ledger, code = generation_code] { return ledger.answer_query(code); };
  });
}

Task<Reply> NodeMinistry::invalidate(const hacienda::Credential& /*credential*/, const hacienda::Parcel& event) {
  return network_.call(process_, [&ledger = network_.ledger(), &event]() -> Network::Landing {
    return [&ledger, payload = payload_of(event.jws)] { return ledger.invalidate(payload); };
  });
}

Task<Reply> NodeMinistry::announce(const hacienda::Credential& /*credential*/, const hacienda::Parcel& event) {
  return network_.call(process_, [&ledger = network_.ledger(), &event]() -> Network::Landing {
    return [&ledger, payload = payload_of(event.jws)] { return ledger.announce(payload); };
  });
}

}  // namespace sudte::simulation
