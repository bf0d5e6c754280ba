#pragma once

#include <string>

#include "base/json.hpp"
#include "store/tables/document.hpp"

// The JSON columns of a document. Their member names are part of the stored format.
namespace sudte::store {

Json encode(const lifecycle::Message& message);
lifecycle::Message decode_message(const Json& json);

std::string encode(const lifecycle::State& state);
lifecycle::State decode_state(std::string_view text);

std::string encode(const Summary& summary);
Summary decode_summary(std::string_view text);

}  // namespace sudte::store
