#pragma once

#include "api/query.hpp"
#include "engine/documents/downloads.hpp"

// What the routes that print share.
namespace sudte::api {

enum class Language { kPdf, kEscpos };

// From `width`, and for ESC/POS from `columns`.
reports::Medium read_roll(Query& query, Language language);

// Its type follows from its name.
Answer file_answer(engine::Refusable<engine::Download> file);

}  // namespace sudte::api
