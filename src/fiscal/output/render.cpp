#include "base/text.hpp"
#include "fiscal/dte.hpp"
#include "fiscal/sale.hpp"

namespace sudte::fiscal {

namespace {

void set_transmission(Json& identification, const DocumentType& type, const Deferral* deferral) {
  const int mode = deferral ? 2 : 1;  // Of both CAT-003 and CAT-004.
  identification.set("tipoModelo", mode);
  identification.set("tipoOperacion", mode);
  if (!type.allows_contingency) return;
  // An event takes a reason only for the cause that needs one.
  const bool explained = deferral != nullptr && (type.numbered || deferral->cause == Deferral::kOtherCause);
  identification.set("tipoContingencia", deferral ? Json(deferral->cause) : Json());
  identification.set("motivoContin", explained ? Json::or_null(deferral->reason) : Json());
}

}  // namespace

std::string render(const Draft& draft, const Identity& identity) {
  const DocumentType& type = *draft.type;
  constexpr size_t kMostMembers = 13;
  Json::Object members;
  members.reserve(kMostMembers);
  Json section(std::move(members));
  section.add({{"version", type.version},
               {"ambiente", identity.environment},
               {type.numbered ? "tipoDte" : "tipoEvento", type.code}});
  if (type.numbered) section.add("numeroControl", Json::or_null(identity.control_number));
  section.add("codigoGeneracion", Json::or_null(identity.generation_code));
  set_transmission(section, type, type.allows_contingency && identity.deferral ? &*identity.deferral : nullptr);
  section.add({{"fecEmi", local_date_text(draft.issued_at)},
               {"horEmi", local_time_text(draft.issued_at)},
               {"tipoMoneda", "USD"}});
  if (type.names_merger) section.add("fusion", Json::or_null(draft.merged_nit));
  return concat(R"({"identificacion":)", section.dump(), ",", std::string_view(draft.sections).substr(1));
}

std::string render_deferred(Json dte, const Deferral& deferral) {
  Json identification = dte["identificacion"];
  set_transmission(identification, *find_type(type_of(dte)), &deferral);
  dte.set("identificacion", std::move(identification));
  return dte.dump();
}

}  // namespace sudte::fiscal
