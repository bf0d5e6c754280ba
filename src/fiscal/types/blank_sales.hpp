#pragma once

#include "base/json.hpp"

// The parts of Writer::blank_sale that several types share.
namespace sudte::fiscal::blank {

inline Json address() { return Json::object({{"department", ""}, {"district", ""}, {"street", ""}}); }

inline Json person(Json::Entries more = {}) {
  Json made = Json::object({{"name", ""}, {"document_number", ""}});
  made.add(more);
  return made;
}

inline Json taxpayer() { return person({{"nrc", ""}, {"activity_code", ""}, {"address", address()}, {"email", ""}}); }

inline Json list_of_one(Json::Entries members) { return Json::Array{Json::object(members)}; }

inline Json items() { return list_of_one({{"description", ""}, {"quantity", 1}, {"unit_price", ""}}); }

inline Json adjustment() { return Json::object({{"related", list_of_one({{"document_id", ""}})}, {"items", items()}}); }

}  // namespace sudte::fiscal::blank
