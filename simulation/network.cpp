#include "simulation/network.hpp"

#include <algorithm>
#include <array>

namespace sudte::simulation {

using lifecycle::Outcome;
using lifecycle::Reply;

Task<Reply> Network::call(Process& process, Call call, std::function<Landing()> depart) {
  const Fate fate = draw_fate(call);
  const auto reply = std::make_shared<Reply>();
  reply->may_have_arrived = fate != Fate::kNeverLeaves;
  Duration took = 2ms + world_.up_to(world_.chance(100) ? kMhTimeout : 200ms);
  if (call.service == Service::kSend) ++sends;
  if (call.service == Service::kQuery && fate != Fate::kAnswered) ++failed_queries;
  if (fate == Fate::kNeverLeaves) {
    if (outage == Outage::kNone && world_.chance(300)) reply->outcome = Outcome::kLoginRefused;
  } else if (fate == Fate::kSharedFault) {
    *reply = *shared_fault;
    if (reply->may_have_arrived) depart();
  } else if (fate == Fate::kNoVerdict) {
    constexpr std::array kOutcomes{Outcome::kUndecided, Outcome::kSignatureRefused, Outcome::kNotAuthorized};
    depart();
    reply->outcome = kOutcomes.at(world_.random.below(kOutcomes.size()));
  } else if (fate == Fate::kRequestLost) {
    depart();
  } else {
    if (fate == Fate::kLandsLate) took = kMhTimeout;
    launch(call, fate, took, [this, reply, fate, code = call.code, landing = depart()] {
      Reply given = landing();
      world_.trace("MH answers ", lifecycle::kOutcomeName(given.outcome), " ", code);
      if (fate == Fate::kAnswered) *reply = std::move(given);
    });
  }
  co_await sleep_for(process, took);
  co_return *reply;
}

void Network::launch(const Call& call, Fate fate, Duration took, std::function<void()> land_it) {
  const uint64_t id = ++launched_;
  Flight& flight = flights_[id] = {.code = call.code, .land = std::move(land_it)};
  if (fate == Fate::kLandsLate && call.service == Service::kSend && world_.chance(world_.odds.days_late)) {
    world_.count("sends that landed days late");
    flight.due_on = world_.now() + world_.up_to(std::chrono::days(29));
    ++days_late_;
    return;
  }
  world_.after(fate == Fate::kLandsLate ? took + world_.up_to(12s) : world_.up_to(took - 1ms),
               [this, id] { land(id); });
}

void Network::land(uint64_t flight) {
  const auto landed = flights_.extract(flight);
  if (!landed) return;
  if (landed.mapped().due_on) --days_late_;
  landed.mapped().land();
}

void Network::leap_to(Instant instant) {
  std::vector<uint64_t> due;
  for (const auto& [id, flight] : flights_) {
    if (flight.due_on && *flight.due_on <= instant) due.push_back(id);
  }
  for (const uint64_t id : due) land(id);
  world_.set_calendar(instant);
}

void Network::lose_all_but(const std::set<std::string>& codes) {
  std::erase_if(flights_, [&](const auto& entry) { return !codes.contains(entry.second.code); });
  days_late_ = std::ranges::count_if(flights_, [](const auto& entry) { return entry.second.due_on.has_value(); });
}

Network::Fate Network::draw_fate(const Call& call) {
  if (outage == Outage::kCut) return Fate::kNeverLeaves;
  if (outage == Outage::kTotal) return world_.chance(600) ? Fate::kNeverLeaves : Fate::kRequestLost;
  const bool is_send = call.service == Service::kSend;
  if (outage == Outage::kOfSends && is_send) return Fate::kRequestLost;
  if (outage == Outage::kOfSendsAndEvents && call.service != Service::kQuery) return Fate::kRequestLost;
  if (shared_fault && is_send && (!shared_fault->is_about_type || call.type == "03")) return Fate::kSharedFault;
  if (world_.chance(world_.odds.no_verdict)) return Fate::kNoVerdict;
  if (!world_.chance(world_.odds.network)) return Fate::kAnswered;
  constexpr std::array<std::string_view, 4> kNames{"calls to MH that never left", "requests to MH lost",
                                                   "replies from MH lost", "requests to MH that landed late"};
  const uint64_t fate = world_.random.below(kNames.size());
  world_.count(kNames.at(fate));
  return static_cast<Fate>(fate);
}

Task<Reply> NodeMinistry::send(const hacienda::Credential& /*credential*/, const hacienda::SignedMessage& document) {
  return network_.call(process_, {Network::Service::kSend, document.type.text(), document.generation_code.text()},
                       [&ledger = network_.ledger(), &document]() -> Network::Landing {
                         const size_t version = ledger.note_departure(document.generation_code.text(), document.jws);
                         return [&ledger, code = document.generation_code.text(), version] {
                           return ledger.receive(code, version);
                         };
                       });
}

Task<Reply> NodeMinistry::query(const hacienda::Credential& /*credential*/, const TypeCode& type,
                                const GenerationCode& generation_code) {
  return network_.call(process_, {Network::Service::kQuery},
                       [&ledger = network_.ledger(), &type, &generation_code]() -> Network::Landing {
                         return [&ledger, type = type.text(), code = generation_code.text()] {
                           return ledger.answer_query(type, code);
                         };
                       });
}

Task<Reply> NodeMinistry::invalidate(const hacienda::Credential& /*credential*/, const hacienda::SignedMessage& event) {
  return network_.call(process_, {Network::Service::kEvent},
                       [&ledger = network_.ledger(), &event]() -> Network::Landing {
                         return [&ledger, payload = payload_of(event.jws)] { return ledger.invalidate(payload); };
                       });
}

Task<Reply> NodeMinistry::announce(const hacienda::Credential& /*credential*/, const hacienda::SignedMessage& event) {
  return network_.call(process_, {Network::Service::kEvent},
                       [&ledger = network_.ledger(), &event]() -> Network::Landing {
                         return [&ledger, payload = payload_of(event.jws)] { return ledger.announce(payload); };
                       });
}

}  // namespace sudte::simulation
