#pragma once

#include "engine/transaction.hpp"

// What a caller can do about a document without changing its content: wait for it, hurry it, or take note of it.
namespace sudte::engine {

Task<Refusable<store::Document>> load_document(Engine& engine, const Tenant& tenant, DocumentId id);

// The first commit of a retry with no body.
Task<Refusable<store::Document>> accept_retry(Engine& engine, const KeyClaim& claim, DocumentId id);

// Starts an attempt now, if the document still needs one and none is under way. A manual retry begins by asking MH.
void transmit_now(Engine& engine, const store::Document& document, bool is_manual_retry);

// Whether no wait could end in a verdict, because the document waits for a contingency that was declared by hand.
Task<bool> is_held_by_declaration(Engine& engine, const store::Document& document);

enum class Milestone {
  kCommit,
  kDeliverable,  // A verdict, or becoming a contingency document.
  kVerdict,
  kInvalidationVerdict,
};

// The document once it has reached the milestone, on whichever node, or as it stands after Settings::wait.
Task<store::Document> await_milestone(Engine& engine, store::Document document, Milestone milestone);

// Clears the `attention` of a document that has its verdict.
Task<Refusable<store::Document>> acknowledge(Engine& engine, const KeyClaim& claim, DocumentId id);

}  // namespace sudte::engine
