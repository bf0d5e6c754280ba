#pragma once

#include <string_view>

#include "engine/engine.hpp"

namespace sudte::engine {

// It also tells a contingency of the certification from one that a person declared.
inline constexpr std::string_view kCertificationReason = "Prueba de contingencia para la certificación del emisor";

store::Job certification_job(store::ScopeId scope);

// Has MH's test environment seal the documents and events that it asks of a new issuer, one at a time.
//
// Each step is a document with an external_id of its own, so the records say what is done, for ever, and a step that is
// taken twice issues nothing twice. It stops at the first rejection, and the next run replaces that document. A
// contingency that it declares is ended at once, or after a crash when the job runs again.
Task<> continue_certification(Engine& engine, const store::Job& job);

}  // namespace sudte::engine
