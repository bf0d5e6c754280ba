#include "base/text.hpp"
#include "fiscal/sale.hpp"

namespace sudte::fiscal {

namespace {

void set_transmission(Json& identification, const DocumentType& type, const Deferral* deferral) {
  const int mode = deferral ? 2 : 1;  // Of both CAT-003 and CAT-004.
  identification.set("tipoModelo", mode);
  identification.set("tipoOperacion", mode);
  if (!type.abilities.allows_contingency) return;
  // An event takes a reason only for the cause that needs one.
  const bool explained = deferral != nullptr && (type.abilities.numbered || deferral->cause == Deferral::kOtherCause);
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
               {type.abilities.numbered ? "tipoDte" : "tipoEvento", type.code}});
  if (type.abilities.numbered) section.add("numeroControl", Json::or_null(identity.control_number));
  section.add("codigoGeneracion", Json::or_null(identity.generation_code));
  set_transmission(section, type,
                   type.abilities.allows_contingency && identity.deferral ? &*identity.deferral : nullptr);
  section.add({{"fecEmi", local_date_text(draft.issued_at)},
               {"horEmi", local_time_text(draft.issued_at)},
               {"tipoMoneda", "USD"}});
  if (type.writer->names_merger) section.add("fusion", Json::or_null(draft.merged_nit));
  std::string text = in_own_names(Json::object({{"identificacion", std::move(section)}}), type.reader.renames).dump();
  text.back() = ',';
  return concat(text, std::string_view(draft.sections).substr(1));
}

std::string render_deferred(Figures figures, const Deferral& deferral) {
  Json identification = figures.members["identificacion"];
  set_transmission(identification, *figures.type, &deferral);
  figures.members.set("identificacion", std::move(identification));
  return in_own_names(std::move(figures.members), figures.type->reader.renames).dump();
}

}  // namespace sudte::fiscal
