#pragma once

#include "fiscal/sale.hpp"

namespace sudte::fiscal {

// The customer of a document from before Normativa 2.0, in the codes that a note or a replacement needs today.
void update_customer_codes(Figures& figures, const Catalogs& catalogs);

// A refund or a replacement is issued where its original was. Other software may have issued that at a place that the
// account does not have, and then the account's first stands in.
void move_to_known_place(Original& original, const Issuer& issuer);

}  // namespace sudte::fiscal
