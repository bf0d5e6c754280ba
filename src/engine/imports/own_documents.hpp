#pragma once

#include "engine/imports/intake.hpp"

// What an import does with the documents that the account issued with other software. They get no job and no event.
namespace sudte::engine {

ImportRow import_own_document(const Intake& intake, const fiscal::FoundDocument& document);
ImportRow import_own_invalidation(const Intake& intake, const fiscal::FoundInvalidation& invalidation);
// Undoes it, if it was applied and has no seal, and then gives its document's id.
std::optional<DocumentId> withdraw_own_invalidation(const Intake& intake,
                                                    const fiscal::FoundInvalidation& invalidation);
// Imports the document that was waiting for this reply, if one was, and gives its id.
std::optional<DocumentId> import_waiting_document(const Intake& intake, const fiscal::FoundReply& reply);

}  // namespace sudte::engine
