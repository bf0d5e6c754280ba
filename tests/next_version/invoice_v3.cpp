// An invented version 3 of the factura, in which MH has renamed one member.
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {

DocumentType invoice_v3() {
  DocumentType type = invoice_v2();
  type.version = 3;
  type.reader.renames = {{"resumen", "totalGravada", "totalVentasGravadas"}};
  return type;
}

}  // namespace sudte::fiscal
