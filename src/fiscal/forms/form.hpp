#pragma once

#include <string_view>

#include "base/json.hpp"
#include "fiscal/layout/shape.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

struct Filing;

// The sections that a type builds for itself. The others are built alike for every type that has them.
struct Body {
  Json customer;
  Json lines;
  Json summary;
  Json extension;
};

// How a type stands to the documents in its `related`.
struct Relating {
  std::string_view types;  // The CAT-002 codes that it may name, as in "03, 07". Empty for any.
  bool adjusts = false;    // A note or a return.
  bool capped = false;     // Such documents cannot together exceed their original.
};

// All that is particular to one type of document.
struct Form {
  Shape layout;
  Relating relating;
  // Reads the sale's members.
  Body (*build)(Filing& filing) = nullptr;
  // Checks the figures of a `dte` that fits the layout.
  void (*audit)(const Filing& filing, const Field& dte) = nullptr;
  // The type's further rules, if any. They hold for what was built and for what was passed through.
  void (*check)(const Filing& filing, const Json& sections) = nullptr;
};

// Each is defined in its own file in this folder.
const Form& invoice_form();
const Form& tax_credit_form();
const Form& delivery_note_form();
const Form& credit_note_form();
const Form& debit_note_form();
const Form& withholding_form();
const Form& settlement_form();
const Form& settlement_statement_form();
const Form& export_form();
const Form& excluded_subject_form();
const Form& donation_form();
const Form& special_operations_form();
const Form& return_form();

}  // namespace sudte::fiscal
