#pragma once

#include <optional>
#include <string>

#include "engine/transaction.hpp"

namespace sudte::engine {

// Imports a file or a zip, and gives the JSON of its rows. `resumed` is the subject that its key was bound to, if an
// earlier attempt died.
//
// It is read on a worker, a few files at a time, and each batch is a commit of its own. So a sale waits for one batch
// at most, and an import that dies leaves whole documents, which its next attempt takes for its own.
Task<Refusable<std::string>> import_upload(Engine& engine, const KeyClaim& claim, std::string_view bytes,
                                           std::optional<std::string> resumed);

}  // namespace sudte::engine
