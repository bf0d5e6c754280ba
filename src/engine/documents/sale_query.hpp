#pragma once

#include "engine/engine.hpp"

// After a restore, MH may hold documents that the store does not. This asks it about the codes that they would have.
namespace sudte::engine {

inline constexpr std::chrono::days kRestoreGuard{30};

struct SaleAnswer {
  lifecycle::Reply reply;      // kAbsent only if MH has denied every code. kSealed, with the seal, if it holds one.
  GenerationCode sealed_code;  // The latest that it holds.
  bool is_outage = false;      // No query had an answer.
  bool is_crowded = false;     // None was made, for too many others were under way, and MH was answering those.
};

// About the series from the document's `unchecked_code`. The document need not be stored.
Task<SaleAnswer> ask_about_sale(Engine& engine, const Tenant& tenant, const store::Document& document);
// For a code that MH says exists, and does not find under the document's own type.
Task<SaleAnswer> ask_under_every_type(Engine& engine, const Tenant& tenant, const store::Document& document);

}  // namespace sudte::engine
