#include "simulator/ministry.hpp"

#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "simulator/document_rules.hpp"
#include "simulator/event_rules.hpp"
#include "simulator/shape.hpp"

namespace sudte::simulator {
namespace {

Rejection bad_parameters() {
  Rejection rejection = Rejection::of("094");
  rejection.observations = {"Faltan datos en peticion para procesar informacion"};
  return rejection;
}

// What travels beside the JWS must repeat what is inside it.
bool envelope_agrees(const Call& call) {
  const Json& id = call.body["idEnvio"];
  return id.is_number() && parse_integer(id.text()) && call.body["version"] == call.identification()["version"] &&
         call.body["ambiente"] == call.identification()["ambiente"];
}

// The steps between the signature and the business rules, which are alike for documents and events.
std::optional<Rejection> admission_fault(const Call& call, std::string_view nit,
                                         std::vector<std::string> shape_faults) {
  if (!shape_faults.empty()) {
    Rejection rejection = Rejection::of("096");
    rejection.observations = std::move(shape_faults);
    return rejection;
  }
  if (issuer_nit(call.payload) != nit) return Rejection::of("008", "emisor.nit");
  return std::nullopt;
}

}  // namespace

Result<void> Ministry::keep_in(const std::filesystem::path& file) {
  return journal_.open(file, [this](const Json& record) {
    issuers_.restore(record);
    ledger_.restore(record);
  });
}

Reply Ministry::answer(const Call& call) {
  Answer answer = dispatch(call);
  return answer ? std::move(*answer) : reject(call, answer.error());
}

Reply Ministry::reject(const Call& call, const Rejection& rejection) {
  rejections_.note(call, rejection);
  return rejection_reply(call, rejection, clock_.now());
}

Ministry::Answer Ministry::dispatch(const Call& call) {
  const std::optional<std::string> nit = issuers_.holder_of(call.authorization);
  if (!nit && call.service != MhService::kLogin) return Reply{.status = 401};
  switch (call.service) {
    case MhService::kLogin: return log_in(call);
    case MhService::kQuery: return query(call, *nit);
    case MhService::kSend: return receive_document(call, *nit);
    case MhService::kContingency: return receive_contingency(call, *nit);
    case MhService::kInvalidate: return receive_invalidation(call, *nit);
  }
  invariant_failed("MhService out of range");
}

Ministry::Answer Ministry::log_in(const Call& call) {
  const std::string& nit = call.body["user"].text();
  const auto token = issuers_.log_in(nit, call.body["pwd"].text());
  if (!token) return fail(Rejection::of("106"));
  return login_reply(nit, *token);
}

Ministry::Answer Ministry::query(const Call& call, std::string_view nit) const {
  const std::string& issuer = call.body["nitEmisor"].text();
  const std::string& type = call.document_type();
  if (issuer.empty() || type.empty() || call.generation_code().empty()) return fail(bad_parameters());
  const SealedDocument* document = ledger_.find(call.generation_code());
  if (!document || issuer != nit || document->nit.view() != nit || document->type->code != type) {
    const bool repeats = rejected_queries_ == RejectedQueries::kRepeat && issuer == nit;
    if (const Rejection* earlier = repeats ? rejections_.find(nit, type, call.generation_code()) : nullptr) {
      return fail(*earlier);
    }
    return not_found_reply();
  }
  return found_reply(call, document->seal(), document->environment.view());
}

Ministry::Answer Ministry::receive_document(const Call& call, std::string_view nit) {
  const Json& dte = call.payload;
  if (auto fault = signature_fault(call, nit)) return fail(std::move(*fault));
  const DocumentType* type = find_type(type_code(dte));
  if (!type || call.body["tipoDte"].text() != type->code || !envelope_agrees(call)) return fail(bad_parameters());
  if (auto fault = admission_fault(call, nit, document_shape_faults(dte, *type))) return fail(std::move(*fault));

  const Instant now = clock_.now();
  auto adjustments = judge_document(dte, ledger_, now);
  if (!adjustments) return fail(adjustments.error());
  const SealedDocument& document = ledger_.seal(call, std::move(*adjustments), now);
  std::vector<std::string> remarks;
  if (document.issued_on != local_date(now)) remarks.push_back(Rejection::of("032", "identificacion.fecEmi").message);
  return sealed_reply(call, document.seal(), now, remarks);
}

Ministry::Answer Ministry::receive_contingency(const Call& call, std::string_view nit) {
  const Json& event = call.payload;
  if (auto fault = signature_fault(call, nit)) return fail(std::move(*fault));
  if (call.body["nit"].text() != nit) return fail(Rejection::of("008", "nit"));
  if (auto fault = admission_fault(call, nit, contingency_shape_faults(event))) return fail(std::move(*fault));
  if (auto fault = contingency_fault(event, ledger_, clock_.now())) return fail(std::move(*fault));
  ledger_.record_contingency(event);
  return contingency_reply(new_event_seal(), clock_.now());
}

Ministry::Answer Ministry::receive_invalidation(const Call& call, std::string_view nit) {
  const Json& event = call.payload;
  if (auto fault = signature_fault(call, nit)) return fail(std::move(*fault));
  if (!envelope_agrees(call)) return fail(bad_parameters());
  if (auto fault = admission_fault(call, nit, invalidation_shape_faults(event))) return fail(std::move(*fault));
  if (auto fault = invalidation_fault(event, ledger_)) return fail(std::move(*fault));
  ledger_.record_invalidation(event);
  return invalidation_reply(call, new_event_seal(), clock_.now());
}

std::optional<Rejection> Ministry::signature_fault(const Call& call, std::string_view nit) const {
  if (call.body["documento"].text().empty()) return bad_parameters();
  if (!call.jws || !issuers_.has_signed(nit, *call.jws)) return Rejection::of("802");
  if (!call.payload.is_object()) return Rejection::of("098");
  return std::nullopt;
}

std::string Ministry::new_event_seal() { return seal_text(local_year(clock_.now()), random_.bytes(18)); }

}  // namespace sudte::simulator
