#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "fiscal/codes.hpp"

// What every signed payload has, be it a document or an event.
namespace sudte::fiscal {

// Of its schema.
int version_of(const Json& payload);
GenerationCode generation_code_of(const Json& payload);
// An invalidation's own date, in either of its versions.
std::string invalidation_date_of(const Json& event);
// The same event, to be sent anew.
std::string with_generation_code(Json event, const GenerationCode& code);

// The file that the customer gets: the signed bytes, untouched, with any JWS and any seal after them.
std::string customer_file(std::string_view payload, std::string_view jws, std::string_view seal);

// MH's public page for a document. The environment is "00" or "01", and the date is that of its issue.
std::string verification_url(std::string_view environment, const GenerationCode& code, std::string_view date);

}  // namespace sudte::fiscal
