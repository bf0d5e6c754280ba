#include "base/text.hpp"
#include "fiscal/sale.hpp"

namespace sudte::fiscal {

std::string render(const Draft& draft, const Identity& identity) {
  const DocumentType& type = *draft.type;
  const Deferral* deferral = type.allows_contingency && identity.deferral ? &*identity.deferral : nullptr;
  const int mode = deferral ? 2 : 1;  // Of both CAT-003 and CAT-004.

  constexpr size_t kMostMembers = 13;
  Json::Object members;
  members.reserve(kMostMembers);
  Json section(std::move(members));
  section.add({{"version", type.version},
               {"ambiente", identity.environment},
               {type.numbered ? "tipoDte" : "tipoEvento", type.code}});
  if (type.numbered) section.add("numeroControl", Json::or_null(identity.control_number));
  section.add(
      {{"codigoGeneracion", Json::or_null(identity.generation_code)}, {"tipoModelo", mode}, {"tipoOperacion", mode}});
  if (type.allows_contingency) {
    // An event takes a reason only for the cause that needs one.
    const bool explained = deferral != nullptr && (type.numbered || deferral->cause == Deferral::kOtherCause);
    section.add({{"tipoContingencia", deferral ? Json(deferral->cause) : Json()},
                 {"motivoContin", explained ? Json::or_null(deferral->reason) : Json()}});
  }
  section.add({{"fecEmi", local_date_text(draft.issued_at)},
               {"horEmi", local_time_text(draft.issued_at)},
               {"tipoMoneda", "USD"}});
  if (type.names_merger) section.add("fusion", Json::or_null(draft.merged_nit));
  return concat(R"({"identificacion":)", section.dump(), ",", std::string_view(draft.sections).substr(1));
}

}  // namespace sudte::fiscal
