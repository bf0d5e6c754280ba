#pragma once

#include "engine/documents/originals.hpp"
#include "engine/transaction.hpp"

// A new document that takes everything from an earlier one.
namespace sudte::engine {

enum class Derivation {
  kRefund,   // A credit note or a return, of some of its lines or of all that is left.
  kReissue,  // Its replacement. The commit of that one's seal also requests its invalidation: see lifecycle/sale.hpp.
};

// Issues as issue() does. A rejected replacement from an earlier reissue is discarded first, since the original stands.
Task<Refusable<store::Document>> derive(Engine& engine, const KeyClaim& claim, Derivation kind, DocumentId id,
                                        Submission request);

// As preview() gives. A refund's also has `lines`: what it takes of the original's.
Task<Refusable<Json>> preview_derived(Engine& engine, const Tenant& tenant, Derivation kind, DocumentId id,
                                      Submission request);

}  // namespace sudte::engine
