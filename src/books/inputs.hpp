#pragma once

#include <map>
#include <string>

#include "books/boxes.hpp"
#include "fiscal/fault.hpp"
#include "fiscal/purchase_classes.hpp"

namespace sudte::books {

// What the accountant says of a month, and no document does.
struct Inputs {
  Boxes boxes;      // Those whose source is an input.
  Boxes additions;  // To the boxes that come from documents: for paper ones, and any that sudte does not hold.
  std::map<std::string, fiscal::PurchaseClasses> classes;  // Of purchases from excluded subjects, by their id.
};

// The inputs with a request's changes. What it leaves out stays, and what it gives as null or blank is removed.
[[nodiscard]] fiscal::Checked<Inputs> changed_inputs(Inputs inputs, const Json& body);

Json to_json(const Inputs& inputs);
Inputs inputs_from(const Json& stored);

}  // namespace sudte::books
