#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// What MH takes in one place of a DTE. A type's layout is a tree of these: it picks the members of what sudte builds,
// and checks what an ERP sends as `dte`.
struct Shape {
  enum class Kind {
    kText,
    kNumber,
    kInteger,
    kDate,
    kCode,
    kNumericCode,
    kTaxCodes,
    kNit,
    kNrc,
    kEmail,
    kIdentityNumber,
    kUntypedIdentity,
    kDocumentNumber,
    kGenerationCode,
    kAddress,
    kObject,
    kList,
  };

  const Shape* find(std::string_view member) const;
  bool has(std::string_view member) const { return find(member) != nullptr; }
  // The member must exist.
  const Shape& operator[](std::string_view member) const;
  // A copy in which those of the space-separated members that exist follow another rule.
  Shape where(std::string_view names, const Shape& rule) const;
  // A copy that has this member, in place of any of the same name.
  Shape with(Shape member) const;
  // A copy that lacks the space-separated members.
  Shape without(std::string_view names) const;

  Kind kind = Kind::kText;
  size_t min = 0;  // Of a text's length, or of an integer.
  size_t max = 0;  // The same, or of a list's size, or of a number that has a limit of its own.
  Catalog catalog = Catalog::kEnvironments;
  Sign sign = Sign::kNotNegative;
  int places = 0;
  std::vector<Shape> members;  // Of an object, or of each object of a list.
  std::string_view name;
  bool nullable = false;
};

// The object's members, in its order. Values that it has no place for are dropped, and those not given are null.
Json pick(const Shape& object, Json::Entries values);

// What the caller calls the member that has this name in MH's layout.
using Naming = std::string_view (*)(std::string_view mh_name);

// The value as MH wants it: codes and identity numbers normalised, and null for each member left out.
// Figures keep their value. With no naming, the caller uses MH's names.
Json conform(const Field& field, const Shape& shape, const Catalogs& catalogs, Naming naming = nullptr);

}  // namespace sudte::fiscal
