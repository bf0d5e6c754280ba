#pragma once

#include "fiscal/rules/inspection.hpp"

// The checks of an export that hold for its return too.
namespace sudte::fiscal {

void check_one_exported_kind(Inspection& document);
void check_exported_items(Inspection& document);
void check_customs_of_goods(Inspection& document);
void check_customs_of_services(Inspection& document);

}  // namespace sudte::fiscal
