// 05, nota de crédito: it lowers a crédito fiscal or a comprobante de retención.
#include "fiscal/types/notes.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {

DocumentType credit_note_v4() {
  DocumentType type = note_v4(
      "totalNoSuj totalExenta totalGravada subTotalVentas totalDescu tributos? montoTotalOperacion ivaPerci totalIva "
      "ivaRete totalNoGravado totalPagar totalLetras? condicionOperacion observaciones? codigoRetencionMH?");
  type.code = TypeCode("05");
  type.name = "Nota de crédito";
  type.abilities.id_space = "05";
  type.abilities.takes_replacement = false;
  type.abilities.relating.capped = true;
  type.role.subtracts = true;
  return type;
}

DocumentType credit_note_v3() { return note_v3(credit_note_v4()); }

}  // namespace sudte::fiscal
