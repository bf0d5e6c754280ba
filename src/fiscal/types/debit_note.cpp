// 06, nota de débito: it raises a crédito fiscal or a comprobante de retención.
#include "fiscal/types/notes.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {

DocumentType debit_note_v4() {
  DocumentType type = note_v4(
      "totalNoSuj totalExenta totalGravada subTotalVentas totalDescu tributos? ivaPerci totalIva ivaRete "
      "montoTotalOperacion totalNoGravado totalPagar totalLetras? condicionOperacion numPagoElectronico? "
      "observaciones? codigoRetencionMH?");
  type.code = TypeCode("06");
  type.name = "Nota de débito";
  type.abilities.id_space = "06";
  return type;
}

DocumentType debit_note_v3() { return note_v3(debit_note_v4()); }

}  // namespace sudte::fiscal
