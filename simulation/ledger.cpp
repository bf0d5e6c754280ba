#include "simulation/ledger.hpp"

#include <algorithm>

#include "hacienda/replies.hpp"
#include "signing/jws.hpp"

namespace sudte::simulation {
namespace {

using lifecycle::Outcome;
using lifecycle::Reply;

Reply reply_of(Outcome outcome) { return {outcome, {.text = std::string(lifecycle::kOutcomeName(outcome))}}; }

Ledger::Version read_version(const std::string& jws) {
  const Json dte = payload_of(jws);
  const Json& identification = dte["identificacion"];
  const std::string& date = identification["fecEmi"].text();
  const Json& line = dte["cuerpoDocumento"].elements().at(0);
  const std::string& description = line["descripcion"].text();
  const bool is_event = identification.find("tipoEvento") != nullptr;
  const std::string& notes =
      (is_event ? dte["apendice"].elements().at(0)["valor"] : dte["resumen"]["observaciones"]).text();
  return {
      .jws = jws,
      .type = identification[is_event ? "tipoEvento" : "tipoDte"].text(),
      .sale = notes.starts_with(kRefundMark) ? notes : description.substr(0, description.find(kBadMark)),
      .number = concat(date.substr(0, 4), "/", identification[is_event ? "codigoGeneracion" : "numeroControl"].text()),
      .issued_at = date + identification["horEmi"].text(),
      .original = line[is_event ? "codigoGeneracion" : "numeroDocumento"].text(),
      .quantity = line["cantidad"].decimal(),
      .total = dte["resumen"]["totalPagar"].decimal(),
      .is_bad = description.ends_with(kBadMark) || notes.ends_with(kBadMark),
      .is_deferred = identification["tipoOperacion"].integer() == 2};
}

}  // namespace

Json payload_of(const std::string& jws) { return Json::parse(signing::split_jws(jws).value().payload).value(); }

size_t Ledger::note_departure(const std::string& code, const std::string& jws) {
  Record& record = records_[code];
  world_.require(++record.sends <= absences_[code] + 1, code,
                 " was sent again before MH said that it does not hold it");
  const auto known = std::ranges::find(record.versions, jws, &Version::jws);
  if (known != record.versions.end()) return static_cast<size_t>(known - record.versions.begin());

  world_.require(record.versions.empty() || record.absent_since_rejection, "promise 3: ", code,
                 " was signed with other content, though MH had not rejected it and then confirmed its absence");
  record.absent_since_rejection = false;
  if (std::exchange(has_next_code_sealed, false)) {
    record.versions.push_back({.jws = "an earlier sale's", .type = read_version(jws).type, .sale = "venta anterior"});
    record.sealed = 0;
    record.seal = seal().seal;
  }
  const Version& version = record.versions.emplace_back(read_version(jws));
  world_.require(number_owners_.try_emplace(version.number, code).first->second == code, "promise 4: ", version.number,
                 " was given to two documents");
  world_.require(version.original.empty() || is_sealed(version.original), code, " was sent before its original's seal");
  return record.versions.size() - 1;
}

Reply Ledger::receive(const std::string& code, size_t version) {
  Record& record = records_.at(code);
  Version& content = record.versions.at(version);
  const Outcome outcome = judge(code, record, content);
  if (outcome == Outcome::kRefused || outcome == Outcome::kRepeatedNumber) {
    world_.count("rejections");
    content.was_rejected = true;
  }
  if (outcome != Outcome::kSealed) return reply_of(outcome);

  world_.count(content.is_deferred ? "seals of contingency documents" : "seals");
  if (record.was_disowned && content.was_rejected) world_.count("seals that came after a rejection");
  Reply reply = seal();
  record.sealed = version;
  record.seal = reply.seal;
  used_numbers_.insert(content.number);
  return reply;
}

Outcome Ledger::judge(const std::string& code, const Record& record, const Version& version) {
  if (record.sealed) return Outcome::kRepeatedCode;
  if (used_numbers_.contains(version.number)) return Outcome::kRepeatedNumber;
  if (version.is_deferred) {
    const auto [first, end] = announced_.equal_range(code);
    if (first == end) return Outcome::kUnannounced;
    const auto covers = [&](const auto& listing) {
      return listing.second.first <= version.issued_at && version.issued_at <= listing.second.second;
    };
    if (std::none_of(first, end, covers)) return Outcome::kOutsidePeriod;
  }
  return version.is_bad || world_.chance(world_.odds.whim) ? Outcome::kRefused : Outcome::kSealed;
}

Reply Ledger::answer_query(const std::string& type, const std::string& code) {
  const auto found = records_.find(code);
  if (is_sealed(code) && found->second.versions.at(*found->second.sealed).type == type) {
    return {Outcome::kSealed, {"001", "RECIBIDO"}, found->second.seal};
  }
  ++absences_[code];
  if (found == records_.end() || !found->second.versions.back().was_rejected) return reply_of(Outcome::kAbsent);
  found->second.absent_since_rejection = true;
  found->second.was_disowned = true;
  // The real reader, since this is the reply that it must understand in two forms.
  return hacienda::read_reply(
      hacienda::Service::kQuery, 400,
      repeats_rejections ? R"({"estado": "RECHAZADO", "codigoMsg": "009"})" : R"({"codigoMsg": "999"})",
      GenerationCode(code));
}

void Ledger::note_restore() {
  for (auto& [code, record] : records_) {
    for (Version& version : record.versions) version.left_before_restore = true;
    record.absent_since_rejection = true;
    absences_[code] = record.sends;
    record.was_invalidated_before_restore = record.is_invalidated;
  }
}

std::map<std::string, std::vector<std::string>> Ledger::doubled_sales() const {
  std::map<std::string, std::vector<std::string>> sales;
  for (const auto& [code, record] : records_) {
    if (record.sealed && !record.is_invalidated) sales[record.versions.at(*record.sealed).sale].push_back(code);
  }
  std::erase_if(sales, [](const auto& sale) { return sale.second.size() == 1; });
  return sales;
}

Reply Ledger::invalidate(const Json& event) {
  const std::string& event_code = event["identificacion"]["codigoGeneracion"].text();
  const Json& target = event["documento"];
  Record& record = records_.at(target["codigoGeneracion"].text());
  const std::string& replacement = target["codigoGeneracionR"].text();
  world_.require(replacement.empty() || is_sealed(replacement), "an invalidation names a replacement with no seal");
  world_.require(record.sealed && record.seal == target["selloRecibido"].text(), "an invalidation names a wrong seal");
  if (event_codes_.contains(event_code)) return reply_of(Outcome::kRepeatedCode);
  if (record.is_invalidated) return reply_of(Outcome::kAlreadyInvalidated);
  const bool is_replacement_void = is_sealed(replacement) && records_.at(replacement).is_invalidated;
  if (is_replacement_void || world_.chance(world_.odds.whim)) return reply_of(Outcome::kRefused);
  world_.count("invalidations");
  event_codes_.insert(event_code);
  record.is_invalidated = true;
  return seal();
}

Reply Ledger::announce(const Json& event) {
  const Json::Array& listed = event["detalleDTE"].elements();
  const bool lists_a_seal =
      std::ranges::any_of(listed, [&](const Json& row) { return is_sealed(row["codigoGeneracion"].text()); });
  const Json& cause = event["motivo"];
  const Span span{cause["fInicio"].text() + cause["hInicio"].text(), cause["fFin"].text() + cause["hFin"].text()};
  const Instant soon = world_.now() + 2s;
  const bool ends_in_future = refuses_future_events && span.second > local_date_text(soon) + local_time_text(soon);
  announced_codes.push_back(event["identificacion"]["codigoGeneracion"].text());
  if (std::exchange(refuses_next_event, false)) return reply_of(Outcome::kRefused);
  if (lists_a_seal || ends_in_future || world_.chance(world_.odds.whim)) return reply_of(Outcome::kRefused);
  world_.count("contingency events");
  for (const Json& row : listed) announced_.emplace(row["codigoGeneracion"].text(), span);
  return seal();
}

bool Ledger::is_sealed(const std::string& code) const {
  const auto found = records_.find(code);
  return found != records_.end() && found->second.sealed;
}

Reply Ledger::seal() { return {Outcome::kSealed, {"001", "RECIBIDO"}, zero_padded(++seals_, 40)}; }

}  // namespace sudte::simulation
