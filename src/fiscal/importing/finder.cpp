#include "fiscal/importing/finder.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <iterator>

#include "base/bytes.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "fiscal/importing/json_values.hpp"

namespace sudte::fiscal {
namespace {

constexpr size_t kSealLength = 40;
// JSON in a string, in JSON in a string…
constexpr int kDeepestQuoting = 3;

// These name other documents, and may quote their seals.
constexpr auto kContentSections = std::to_array<std::string_view>(
    {"emisor", "receptor", "sujetoExcluido", "donante", "donatario", "documentoRelacionado", "otrosDocumentos",
     "ventaTercero", "compraTercero", "cuerpoDocumento", "resumen", "extension", "apendice", "motivo", "detalleDTE"});

// "Código de Generación" and "codigo_de_generacion" are one name.
std::string loose_name(std::string_view name) {
  std::string loose = folded(name);
  std::erase_if(loose, [](char character) { return character == ' ' || character == '_' || character == '-'; });
  return loose;
}

const std::string& loose_text(const Json& object, std::string_view wanted) {
  for (const auto& [name, value] : object.members()) {
    if (value.is_string() && loose_name(name) == wanted) return value.text();
  }
  return object[wanted].text();
}

bool names_a_seal(std::string_view name) { return loose_name(name).find("sello") != std::string::npos; }

// The year, and then capitals and digits. A placeholder repeats one character.
bool is_seal(std::string_view text) {
  const auto is_allowed = [](unsigned char character) { return std::isdigit(character) || std::isupper(character); };
  return text.size() == kSealLength && text.starts_with("20") && all_digits(text.substr(0, 4)) &&
         std::ranges::all_of(text, is_allowed) && text.find_first_not_of(text[4], 4) != std::string::npos;
}

// Lower case is taken only under a seal's name, since a SHA-1 digest can look the same.
std::string seal_in(std::string_view name, std::string_view text) {
  text = trimmed(text);
  if (text.size() != kSealLength) return {};
  std::string seal = names_a_seal(name) ? upper_case(text) : std::string(text);
  return is_seal(seal) ? seal : "";
}

// 25/12/2026 10:15:30
std::optional<Instant> processing_time(std::string_view text) {
  if (text.size() < 19) return std::nullopt;
  return parse_rfc3339(
      concat(text.substr(6, 4), "-", text.substr(3, 2), "-", text.substr(0, 2), "T", text.substr(11, 8), "-06:00"));
}

bool is_payload(const Json& value) { return value["identificacion"].is_object(); }

// With no JWS, it is a plain copy.
Sighting sighting_of(const Json& payload, std::string_view jws = {}) {
  const Json& identification = payload["identificacion"];
  Sighting sighting{
      .generation_code = typed_generation_code(identification["codigoGeneracion"].text()).value_or(GenerationCode()),
      .is_invalidation = payload["documento"].is_object() && payload["motivo"].is_object() &&
                         identification.find("tipoDte") == nullptr,
      .code_of_invalidated =
          typed_generation_code(payload["documento"]["codigoGeneracion"].text()).value_or(GenerationCode()),
      .seal_of_invalidated = seal_in("sello", payload["documento"]["selloRecibido"].text()),
      .jws = std::string(jws)};
  (jws.empty() ? sighting.plain_copy : sighting.signed_copy) = payload.dump();
  return sighting;
}

// JSON in a string or in a JWS has the same slips as a file. Null if it cannot be read.
Json inner_value(std::string_view text) {
  return Json::parse(with_missing_values(std::string(without_byte_order_mark(text)))).value_or(Json());
}

// Null unless the text is the JWS of a document or an event.
Json payload_of_jws(std::string_view text) {
  if (std::ranges::count(text, '.') != 2) return {};
  const std::vector<std::string_view> parts = split(text, '.');
  const Json header = inner_value(from_base64(parts[0]).value_or(""));
  if (header.find("alg") == nullptr || !from_base64(parts[2])) return {};
  Json payload = inner_value(decoded_text(from_base64(parts[1]).value_or("")).value_or(""));
  if (!is_payload(payload)) return {};
  return payload;
}

void merge_into(Sighting& kept, Sighting other) {
  if (kept.plain_copy.empty()) kept.plain_copy = std::move(other.plain_copy);
  if (kept.signed_copy.empty()) {
    kept.signed_copy = std::move(other.signed_copy);
    kept.jws = std::move(other.jws);
  }
  if (kept.seal.empty()) kept.seal = std::move(other.seal);
  if (kept.foreign_reply.empty()) kept.foreign_reply = std::move(other.foreign_reply);
  kept.was_rejected = kept.was_rejected || other.was_rejected;
}

// The copies of one document stand side by side, so only the last one found is looked at.
void add_sightings(Sightings& to, Sightings more) {
  for (Sighting& sighting : more.documents) {
    const GenerationCode& code = sighting.generation_code;
    if (!to.documents.empty() && !code.empty() && to.documents.back().generation_code == code) {
      merge_into(to.documents.back(), std::move(sighting));
    } else {
      to.documents.push_back(std::move(sighting));
    }
  }
  std::ranges::move(more.replies, std::back_inserter(to.replies));
}

void give_replies_to(Sighting& document, std::vector<FoundReply> replies) {
  std::erase_if(replies, [&](const FoundReply& reply) {
    return !reply.seal.empty() && reply.seal.text == document.seal_of_invalidated;
  });
  // A program that stores another document's reply copies its seal to the root as well.
  std::string foreign_seal;
  for (const FoundReply& reply : replies) {
    if (reply.generation_code.empty() || reply.generation_code == document.generation_code) continue;
    if (reply.seal.empty()) continue;
    document.foreign_reply = reply.generation_code;
    foreign_seal = reply.seal.text;
  }
  for (FoundReply& reply : replies) {
    const bool names_it = reply.generation_code == document.generation_code;
    const bool is_foreign =
        !reply.generation_code.empty() || (!foreign_seal.empty() && reply.seal.text == foreign_seal);
    if (!names_it && is_foreign) continue;
    if (reply.seal.empty()) {
      document.was_rejected = true;
    } else if (names_it || document.seal.empty()) {
      document.seal = std::move(reply.seal);
    }
  }
}

// Gives what has no code of its own the code, the time and the environment that its object states.
void describe_replies(const Json& object, std::vector<FoundReply>& replies) {
  const std::string& verdict = loose_text(object, "estado");
  if (replies.empty() && equal_ignoring_case(verdict, "RECHAZADO")) replies.emplace_back();
  if (replies.empty()) return;
  const auto code = typed_generation_code(loose_text(object, "codigogeneracion"));
  const auto given_at = processing_time(loose_text(object, "fhprocesamiento"));
  const std::string& environment = loose_text(object, "ambiente");
  for (FoundReply& reply : replies) {
    if (code && reply.generation_code.empty()) reply.generation_code = *code;
    if (!reply.seal.given_at) reply.seal.given_at = given_at;
    if (reply.environment.empty() && (environment == "00" || environment == "01")) reply.environment = environment;
  }
}

// For a row that holds a document and its invalidation. The event cites the document's seal, which tells them apart.
void name_replies_of_invalidated(Sightings& row) {
  if (row.documents.size() != 2) return;
  const bool event_is_first = row.documents.front().is_invalidation;
  const Sighting& event = row.documents[event_is_first ? 0 : 1];
  const Sighting& document = row.documents[event_is_first ? 1 : 0];
  if (!event.is_invalidation || event.code_of_invalidated != document.generation_code) return;
  const std::string& its_seal = document.seal.empty() ? event.seal_of_invalidated : document.seal.text;
  for (FoundReply& reply : row.replies) {
    if (!reply.generation_code.empty()) continue;
    const bool may_be_its = its_seal.empty() || reply.seal.text == its_seal || !event.seal.empty();
    reply.generation_code = !reply.seal.empty() && may_be_its ? document.generation_code : event.generation_code;
  }
}

class Finder {
 public:
  Sightings in_value(std::string_view name, const Json& value) {
    if (value.is_string()) return in_text(name, trimmed(without_byte_order_mark(value.text())));
    if (value.is_object()) return is_payload(value) ? in_payload(value) : in_wrapper(value);
    Sightings found;
    Alternation alternation;
    for (const Json& element : value.elements()) {
      Sightings more = in_value(name, element);
      alternation.note(more, found.replies.size());
      add_sightings(found, std::move(more));
    }
    name_replies_of_invalidated(found);
    alternation.name(found.replies);
    return found;
  }

 private:
  Sightings in_text(std::string_view name, std::string_view text) {
    Sightings found;
    if (std::string seal = seal_in(name, text); !seal.empty()) {
      found.replies.push_back({.seal = {std::move(seal)}});
    } else if (text.starts_with('{') || text.starts_with('[') || text.starts_with('"')) {
      if (quoting_ == kDeepestQuoting) return found;
      ++quoting_;
      found = in_value(name, inner_value(text));
      --quoting_;
    } else if (const Json payload = payload_of_jws(text); !payload.is_null()) {
      found.documents.push_back(sighting_of(payload, text));
    }
    return found;
  }

  Sightings in_wrapper(const Json& object) {
    Sightings found;
    for (const auto& [name, value] : object.members()) add_sightings(found, in_value(name, value));
    describe_replies(object, found.replies);
    name_replies_of_invalidated(found);
    if (found.documents.size() == 1) give_replies_to(found.documents.front(), std::exchange(found.replies, {}));
    return found;
  }

  Sightings in_payload(const Json& payload) {
    Sightings beside;
    for (const auto& [name, value] : payload.members()) {
      const bool is_content = std::ranges::count(kContentSections, name) > 0 ||
                              (name == "documento" && value.is_object() && !is_payload(value));
      if (!is_content) add_sightings(beside, in_value(name, value));
    }
    for (const Json& entry : payload["apendice"].elements()) {
      const std::string name = entry["campo"].text() + entry["etiqueta"].text();
      if (names_a_seal(name)) add_sightings(beside, in_text(name, entry["valor"].text()));
    }
    describe_replies(payload, beside.replies);

    Sightings found;
    Sighting own = sighting_of(payload);
    for (Sighting& other : beside.documents) {
      if (other.generation_code == own.generation_code) {
        merge_into(own, std::move(other));
      } else if (other.plain_copy.empty() && !other.is_invalidation) {
        own.has_foreign_jws = true;
      } else {
        found.documents.push_back(std::move(other));
      }
    }
    std::vector<FoundReply> own_replies;
    for (FoundReply& reply : beside.replies) {
      const bool answers_event = found.documents.size() == 1 && found.documents.front().is_invalidation &&
                                 reply.generation_code == found.documents.front().generation_code;
      (answers_event ? found.replies : own_replies).push_back(std::move(reply));
    }
    give_replies_to(own, std::move(own_replies));
    found.documents.insert(found.documents.begin(), std::move(own));
    return found;
  }

  int quoting_ = 0;
};

}  // namespace

void Alternation::note(const Sightings& element, size_t earlier_replies) {
  for (const Sighting& sighting : element.documents) {
    const GenerationCode& code = sighting.generation_code;
    if (documents_.empty() || code.empty() || documents_.back() != code) documents_.push_back(code);
  }
  if (!element.documents.empty()) return;
  for (size_t at = 0; at < element.replies.size(); ++at) {
    if (element.replies[at].generation_code.empty()) places_.push_back({earlier_replies + at, documents_.size()});
  }
}

void Alternation::name(std::vector<FoundReply>& replies) const {
  if (places_.empty()) return;
  // Only a reply at one end of the list shows on which side of their documents they stand.
  const bool replies_lead = places_.front().documents_before == 0;
  if (replies_lead == (places_.back().documents_before == documents_.size())) return;
  const auto compete = [&](const Place& one, const Place& next) {
    return one.documents_before == next.documents_before &&
           replies[one.reply].seal.text != replies[next.reply].seal.text;
  };
  if (std::ranges::adjacent_find(places_, compete) != places_.end()) return;
  for (const Place& place : places_) {
    GenerationCode& code = replies[place.reply].generation_code;
    if (code.empty()) code = documents_[place.documents_before - (replies_lead ? 0 : 1)];
  }
}

Sightings find_in(const Json& value) { return Finder().in_value({}, value); }

}  // namespace sudte::fiscal
