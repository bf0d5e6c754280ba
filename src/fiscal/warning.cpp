#include "fiscal/warning.hpp"

namespace sudte::fiscal {

Json to_json(const Warnings& warnings) {
  Json list;
  for (const auto& [code, pointer, detail] : warnings) {
    list.push_back(Json::object({{"code", code}, {"pointer", pointer}, {"detail", detail}}));
  }
  return list;
}

Faults as_faults(const Warnings& warnings) {
  Faults faults;
  for (const Warning& warning : warnings) faults.push_back({warning.pointer, warning.detail, warning.code});
  return faults;
}

}  // namespace sudte::fiscal
