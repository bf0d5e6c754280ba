#pragma once

#include <string>
#include <string_view>

#include "base/decimal.hpp"
#include "base/json.hpp"

// Readers of a built DTE of any type. What a type lacks reads as empty.
namespace sudte::fiscal {

const std::string& type_of(const Json& dte);
const std::string& generation_code_of(const Json& dte);
// Of its schema.
int version_of(const Json& dte);
// fecEmi
const std::string& date_of(const Json& dte);
// The section with the totals: resumen, or the body of a type 09.
const Json& summary_of(const Json& dte);
// The amount payable, or the type's final total where nothing is.
Decimal total_of(const Json& dte);
// The section that describes the other party.
const Json& customer_of(const Json& dte);
const std::string& customer_name_of(const Json& dte);
const std::string& customer_email_of(const Json& dte);
// The number of the customer's NIT or other document, and that document's CAT-022 code.
const std::string& customer_number_of(const Json& dte);
std::string customer_document_type_of(const Json& dte);

// MH's public page for a document. The environment is "00" or "01", and the date is fecEmi.
std::string verification_url(std::string_view environment, std::string_view generation_code, std::string_view date);

}  // namespace sudte::fiscal
