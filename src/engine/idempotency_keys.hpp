#pragma once

#include "engine/transaction.hpp"

// What the idempotency step reads and writes. transact() binds a key, with the request's first commit.
namespace sudte::engine {

struct KeyState {
  std::optional<store::KeyRecord> record;
  bool runs_on_another_node = false;
  bool is_for_another_request = false;  // Also the same body from another till, where it is another sale.
};

Task<KeyState> look_up_key(Engine& engine, const KeyClaim& claim);
// For a request that died after its first commit. False if another has taken its place, or has answered.
Task<bool> take_over_key(Engine& engine, const KeyClaim& claim, const store::KeyRecord& abandoned);
// False if the key has an answer already.
Task<bool> store_answer(Engine& engine, const KeyClaim& claim, store::StoredAnswer answer);
store::StoredAnswer decrypted(const Services& services, const KeyClaim& claim, store::StoredAnswer answer);

}  // namespace sudte::engine
