#pragma once

#include "engine/imports/intake.hpp"
#include "store/tables/received.hpp"

// What an import does with the documents that others issued to the account.
namespace sudte::engine {

ImportRow receive_document(const Intake& intake, const fiscal::FoundDocument& document);
ImportRow receive_invalidation(const Intake& intake, const fiscal::FoundInvalidation& invalidation, bool names_another);
ImportRow receive_reply(const Intake& intake, store::Received received, const fiscal::Seal& seal);
// After what is kept of its invalidations has changed.
void reconsider_invalidation(const Intake& intake, store::Received received);

}  // namespace sudte::engine
