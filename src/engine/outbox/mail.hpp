#pragma once

#include "engine/transaction.hpp"

// E-mail to the customer.
namespace sudte::engine {

// Of the document, or of its invalidation if it is invalidated.
void queue_mail(Transaction& txn, const store::Document& document, const std::string& address);

// By hand, to the customer or to the body's `to`.
Task<Refusable<store::Document>> request_mail(Engine& engine, const KeyClaim& claim, DocumentId id, const Json& body);

// One attempt to send one message.
Task<> deliver_mail(Engine& engine, const store::Job& job);

}  // namespace sudte::engine
