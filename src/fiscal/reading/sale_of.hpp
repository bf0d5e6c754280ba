#pragma once

#include "fiscal/figures.hpp"

// From a signed document back to a request, to correct it or to issue one like it.
namespace sudte::fiscal {

// The members `dte` and `export` of a sale that gives exactly the same content.
Json exact_sale_of(const Figures& figures);

// Where the exact sale has the customer's data that MH most often rejects: a list of JSON pointers, with Spanish
// labels.
Json customer_fields_of(const Figures& figures);

// The usual members of a domestic sale, which a form can show; null for any other document. It leaves out what is rare,
// so whoever uses it must compare its preview with the document.
Json plain_sale_of(const Figures& figures);

}  // namespace sudte::fiscal
