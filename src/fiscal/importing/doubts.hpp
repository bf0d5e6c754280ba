#pragma once

#include <string_view>

#include "fiscal/importing/finder.hpp"

// What an accountant must see about a document from elsewhere.
namespace sudte::fiscal {

inline constexpr std::string_view kUnsealed = "sin-sello";
inline constexpr std::string_view kForeignSeal = "sello-de-otro-documento";
inline constexpr std::string_view kUnsealedInvalidation = "invalidacion-sin-sello";

// `figures` are those of its best copy, once mended.
Warnings doubts_about(const Sighting& sighting, const Json& best_copy, const Figures& figures);

// These come from what the store holds.
Warning repeated_seal_warning(const GenerationCode& other_document);
Warning repeated_number_warning(const GenerationCode& other_document);
// In place of any earlier warning of it.
void note_differing_copy(Warnings& warnings, Decimal its_total);
// `document_seal` is that of the document that is held, if it has one.
Warnings doubts_about(const FoundInvalidation& invalidation, std::string_view document_seal);
void note_invalidation(Warnings& warnings, const FoundInvalidation& invalidation, std::string_view document_seal);
void drop_invalidation(Warnings& warnings);

// For a document whose seal has arrived.
void drop_doubts_about_seal(Warnings& warnings);

}  // namespace sudte::fiscal
