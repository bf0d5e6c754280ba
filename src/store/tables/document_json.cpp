#include "store/tables/document_json.hpp"

#include "store/sql/packing.hpp"

namespace sudte::store {
namespace {

using namespace lifecycle;

// Each record lists its members once, for both directions. A member at its default value is left out.
template <class Record, class Visit>
  requires std::same_as<std::remove_const_t<Record>, Message>
void each_member(Record& message, Visit visit) {
  visit("code", message.code);
  visit("text", message.text);
  visit("observations", message.observations);
}

template <class Record, class Visit>
  requires std::same_as<std::remove_const_t<Record>, Invalidation>
void each_member(Record& invalidation, Visit visit) {
  visit("status", invalidation.status);
  visit("reason", invalidation.reason);
  visit("replacement_id", invalidation.replacement_id);
  visit("event", invalidation.event);
  visit("generation_code", invalidation.generation_code);
  visit("in_flight", invalidation.in_flight);
  visit("unanswered_event", invalidation.unanswered_event);
  visit("unanswered_code", invalidation.unanswered_code);
  visit("last_outcome", invalidation.last_outcome);
  visit("seal", invalidation.seal);
  visit("mh", invalidation.mh);
  visit("automatic", invalidation.automatic);
  visit("imported", invalidation.imported);
  visit("asked_at", invalidation.asked_at);
  visit("warnings", invalidation.warnings);
}

template <class Record, class Visit>
  requires std::same_as<std::remove_const_t<Record>, State>
void each_member(Record& state, Visit visit) {
  visit("status", state.status);
  visit("revision", state.revision);
  visit("deferred", state.deferred);
  visit("live", state.live);
  visit("replaced_by", state.replaced_by);
  visit("reissued", state.reissued);
  visit("sealed_after_rejection", state.sealed_after_rejection);
  visit("first", state.is_first_of_sale);
  visit("unchecked_code", state.unchecked_code);
  visit("delivered_unchecked", state.delivered_unchecked);
  visit("last_send", state.last_send);
  visit("strays", state.unanswered_sends);
  visit("failures", state.failures);
  visit("silences", state.silences);
  visit("silent_sends", state.silent_sends);
  visit("local_fault", state.has_local_fault);
  visit("silent_since", state.silent_since);
  visit("pending_since", state.pending_since);
  visit("next_attempt_at", state.next_attempt_at);
  visit("correctable_until", state.correctable_until);
  visit("asks_until", state.watch_until);  // Format 1's "watch_until", of an hour, is left unread.
  visit("seal", state.seal);
  visit("sealed_at", state.sealed_at);
  visit("mh", state.mh);
  visit("attention", state.attention);
  visit("mail_failed_at", state.mail_failed_at);
  visit("invalidation", state.invalidation);
  visit("link_salt", state.link_salt);
}

template <class Record, class Visit>
  requires std::same_as<std::remove_const_t<Record>, Summary>
void each_member(Record& summary, Visit visit) {
  visit("number", summary.control_number);
  visit("issued_at", summary.issued_at);
  visit("total", summary.total);
  visit("name", summary.customer_name);
  visit("email", summary.customer_email);
  visit("customer", summary.customer_number);
  visit("nrc", summary.customer_nrc);
  visit("metadata", summary.metadata);
  visit("has_links", summary.has_links);
  visit("warnings", summary.warnings);
  visit("terms", summary.entry_terms);
}

constexpr const auto& names_of(Status /*value*/) { return kStatusName; }
constexpr const auto& names_of(Outcome /*value*/) { return kOutcomeName; }
constexpr const auto& names_of(Attention /*value*/) { return kAttentionName; }
constexpr const auto& names_of(InvalidationStatus /*value*/) { return kInvalidationStatusName; }

template <class T>
concept Optional = requires(T value) { value.has_value(); };
template <class T>
concept Collection = std::same_as<T, std::set<int>> || std::same_as<T, std::vector<std::string>>;
template <class T>
concept Record = requires(T value) { each_member(value, nullptr); };

template <class T>
Json written(const T& value) {
  if constexpr (std::is_enum_v<T>) {
    return names_of(value)(value);
  } else if constexpr (std::same_as<T, Instant>) {
    return value.time_since_epoch().count();
  } else if constexpr (Optional<T>) {
    return written(*value);
  } else if constexpr (Collection<T>) {
    return Json::Array(value.begin(), value.end());
  } else if constexpr (Record<T>) {
    Json json = Json::object();
    each_member(value, [&]<class Member>(std::string_view name, const Member& member) {
      // Flags and numbers have defaults of their own, so they are always written.
      if (std::is_scalar_v<Member> || member != Member{}) json.add(name, written(member));
    });
    return json;
  } else {
    return value;
  }
}

template <class T>
T parsed(const Json& json) {
  T value{};
  if constexpr (std::is_enum_v<T>) {
    value = named(names_of(value), json.text());
  } else if constexpr (std::same_as<T, Instant>) {
    value = Instant(Duration(json.integer()));
  } else if constexpr (Optional<T>) {
    value = parsed<typename T::value_type>(json);
  } else if constexpr (Collection<T>) {
    for (const Json& element : json.elements()) value.insert(value.end(), parsed<typename T::value_type>(element));
  } else if constexpr (Record<T>) {
    each_member(value, [&]<class Member>(std::string_view name, Member& member) {
      if (const Json* found = json.find(name)) member = parsed<Member>(*found);
    });
  } else if constexpr (std::same_as<T, bool>) {
    value = json.is_true();
  } else if constexpr (std::same_as<T, int>) {
    value = static_cast<int>(json.integer());
  } else if constexpr (std::same_as<T, Decimal>) {
    value = json.decimal();
  } else if constexpr (std::same_as<T, Json>) {
    value = json;
  } else {
    value = T(json.text());
  }
  return value;
}

}  // namespace

Json encode(const Message& message) { return written(message); }
Message decode_message(const Json& json) { return parsed<Message>(json); }

std::string encode(const State& state) { return written(state).dump(); }
State decode_state(std::string_view text) { return parsed<State>(parse_stored(text)); }

std::string encode(const Summary& summary) { return written(summary).dump(); }
Summary decode_summary(std::string_view text) { return parsed<Summary>(parse_stored(text)); }

}  // namespace sudte::store
