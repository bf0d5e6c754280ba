#pragma once

#include <string_view>

#include "fiscal/importing/finder.hpp"

// What an accountant must see about a document from elsewhere.
namespace sudte::fiscal {

inline constexpr std::string_view kUnsealed = "sin-sello";
inline constexpr std::string_view kForeignSeal = "sello-de-otro-documento";

// `figures` are those of its best copy, once mended.
Warnings doubts_about(const Sighting& sighting, const Json& best_copy, const Figures& figures);

// These come from what the store holds.
Warning repeated_seal_warning(const GenerationCode& other_document);
Warning unsealed_invalidation_warning();
// In place of any earlier warning of it.
void note_invalidation(Warnings& warnings, std::string_view date, bool is_sealed);

// For a document whose seal has arrived.
void drop_doubts_about_seal(Warnings& warnings);

}  // namespace sudte::fiscal
