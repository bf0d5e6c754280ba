#include "sheets/columns.hpp"

#include "base/text.hpp"

namespace sudte::sheets {
namespace {

using enum Form;
using Columns = std::vector<Column>;

std::vector<Choice> yes_or_no(std::string_view yes = "si") { return {{true, yes}, {false, "no"}}; }

// clang-format off
Columns customer_columns() {
  return {
      {"cliente", "nombre, nombre cliente, razon social, nombre o razon social, receptor, inquilino, "
       "nombre inquilino, arrendatario", "/name", kText,
       "El nombre o la razón social."},
      {"documento", "nit, nit dui, dui nit, nit o dui, dui o nit, numero documento, no documento, n documento, "
       "documento cliente, nit cliente, identificacion", "/document_number", kIdentity, "El NIT o el DUI."},
      {"dui", "dui cliente, numero dui", "/document_number", kIdentity},
      {"nrc", "registro, numero registro, registro iva, nrc cliente", "/nrc", kCode, "El número de registro de IVA."},
      {"correo", "email, mail, correo electronico, correo cliente", "/email", kText, "Una sola dirección."},
      {"telefono", "tel, celular, whatsapp", "/phone", kCode, "Al menos 8 dígitos."},
      {"actividad", "codigo actividad, cod actividad, actividad economica, codigo actividad economica",
       "/activity_code", kCatalog, "El código de la actividad económica, como 47111, o su nombre en el catálogo."},
      {"giro", "descripcion actividad", "/activity", kText, "La actividad con sus palabras. Basta en una exportación."},
      {"departamento", "depto", "/address/department", kCatalog, "Su nombre o su código. Vacío si vive en el extranjero."},
      {"distrito", "", "/address/district", kCatalog, "Su nombre, como Santa Tecla, o su código."},
      {"municipio", "ciudad", "/address/district", kText},
      {"direccion", "complemento, domicilio", "/address/street", kText, "La calle y el número."},
      {"nombre_comercial", "", "/trade_name", kText, "Distingue las sucursales que comparten un NIT."},
      {"tipo_identificacion", "tipo documento, tipo doc, tipo documento cliente", "/document_type", kCatalog,
       "Solo si no es un NIT ni un DUI: pasaporte, carnet de residente u otro."},
      {"pais", "", "/country", kCatalog, "Solo si vive en el extranjero: su nombre, o un código como GT."},
      {"tipo_persona", "persona", "/person_type", kCatalog, "Para exportar: natural o jurídica.",
       {{"1", "natural"}, {"2", "juridica"}}}};
}

Columns product_columns() {
  return {
      {"codigo", "cod, sku, codigo producto, codigo barras, codigo articulo", "/code", kCode,
       "El código del producto, o el de barras."},
      {"descripcion", "producto, concepto, detalle, articulo, descripcion producto, nombre producto, nombre, "
       "descripcion servicio", "/description", kText, "Lo que se vende."},
      {"precio", "precio unitario, precio unit, p unitario, p unit, pu, valor unitario, precio venta, pvp, "
       "precio u", "/unit_price", kNumber, "El de una unidad."},
      {"precio_con_iva", "precio unitario con iva, precio iva incluido", "/unit_price", kNumber, {}, {}, true},
      {"precio_sin_iva", "precio unitario sin iva, precio mas iva", "/unit_price", kNumber, {}, {}, false},
      {"iva_incluido", "incluye iva, con iva, precio incluye iva", "/price_includes_vat", kChoice,
       "Sí o no. Si está vacío, el precio incluye el IVA en una factura, y no en un crédito fiscal.", yes_or_no()},
      {"exento", "exenta, exento iva, tipo venta, afectacion", "/tax_status", kChoice, "Sí, no, o «no sujeto».",
       {{"exempt", "si, exento, exenta"}, {"taxed", "no, gravado, gravada"}, {"not_subject", "no sujeto, no sujeta"}}},
      {"servicio", "es servicio", "/kind", kChoice, "Sí, si es un servicio y no un bien.",
       {{"service", "si, servicio"}, {"goods", "no, bien, producto"}, {"both", "ambos"}}},
      {"tipo_item", "bien o servicio, tipo producto, tipo", "/kind", kChoice, {},
       {{"goods", "bien, bienes, producto, 1"}, {"service", "servicio, servicios, 2"}, {"both", "ambos, 3"}}},
      {"unidad", "unidad medida, medida", "/unit", kCatalog, "Solo si no se vende por unidades: libra, galón…",
       {{"59", "u, un, und, unidades, cu"}, {"36", "lb, lbs, libras"}, {"34", "kg, kilo, kilos"},
        {"22", "gal, galones"}, {"23", "lt, litros"}}},
      {"tributos", "otros tributos", "/taxes", kCodes, "Otros, además del IVA: D1 C8 para FOVIAL y COTRANS."}};
}

Columns first_sale_columns() {
  return {
      {"venta", "id venta, numero venta, no venta, n venta, num venta, external id", "/external_id", kCode,
       "Un nombre único, como 2027-01-local-4. Las filas que lo comparten son un solo documento."},
      {"tipo", "tipo dte, tipo documento, tipo doc, tipo comprobante", "/type", kType,
       "01 factura, 03 crédito fiscal, 11 exportación o 14 sujeto excluido."},
      {"fecha", "fecha emision, fecha venta, fecha factura, fecha facturacion, fecha documento, fecha y hora",
       "/issued_at", kDate, "Día/mes/año. Si está vacía, hoy."}};
}

Columns line_columns() {
  return {
      {"descuento", "dcto, descto, rebaja", "/discount", kDiscount, "El de toda la fila: un importe, o 10%."},
      {"descuento_porcentaje", "porcentaje descuento, porcentaje dcto", "/discount_percent", kPercent},
      {"total", "importe, monto, subtotal, total linea, total venta", "/total", kNumber}};
}

Columns last_sale_columns() {
  return {
      {"forma_de_pago", "pago, medio pago, metodo pago", "/payment/methods/0/code", kCatalog,
       "Efectivo (si está vacía), tarjeta de débito, tarjeta de crédito, cheque o transferencia.",
       {{"01", "efectivo, contado, al contado"}, {"02", "tarjeta debito, debito"}, {"03", "tarjeta credito"},
        {"05", "transferencia, transferencia bancaria, deposito, deposito bancario"}, {"99", "otro, otros"}}},
      {"referencia_de_pago", "referencia", "/payment/methods/0/reference", kCode, "El número del cheque o del abono."},
      {"condicion", "condicion pago, condicion operacion", "/payment/condition", kChoice, {},
       {{"cash", "contado, al contado, 1"}, {"credit", "credito, a credito, al credito, 2"}, {"other", "otro, 3"}}},
      {"plazo", "plazo dias, dias credito", "/payment/term/days", kDays, "Solo en una venta al crédito: los días."},
      {"retencion_iva", "retiene iva, iva retenido", "/vat_withholding", kChoice, "Sí, si el cliente retiene el 1%.",
       yes_or_no("si, 1 porcentaje")},
      {"percepcion_iva", "percibe iva, iva percibido", "/vat_perception", kChoice, "Sí, si usted percibe el 1%.",
       yes_or_no("si, 1 porcentaje")},
      {"retencion_renta", "renta, retiene renta, renta retenida", "/income_withholding", kChoiceOrNumber,
       "A un sujeto excluido: sí para el 10%, o un importe.", yes_or_no("si, 10 porcentaje")},
      {"observaciones", "observacion, notas, nota", "/notes", kText, "Salen en el documento."},
      {"establecimiento", "sucursal", "/establishment", kCode, "Como M001. Si está vacío, el primero."},
      {"punto_de_venta", "caja", "/point_of_sale", kCode, "Como P001. Si está vacío, el primero."},
      {"incoterm", "incoterms", "/export/incoterm", kCatalog, "Al exportar bienes: FOB, CIF…"},
      {"recinto", "recinto fiscal, aduana", "/export/customs_facility", kCatalog, "Al exportar bienes: su código."},
      {"regimen", "regimen exportacion", "/export/regime", kCode, "Al exportar bienes: como EX-1.1000.000."},
      {"flete", "", "/export/freight", kNumber, "El de toda la exportación."},
      {"seguro", "", "/export/insurance", kNumber, "El de toda la exportación."}};
}
// clang-format on

void append(Columns& all, std::string_view prefix, Columns more) {
  for (Column& column : more) {
    column.pointer.insert(0, prefix);
    all.push_back(std::move(column));
  }
}

// In the order of the template, where the usual ones come first.
Columns sale_columns() {
  Columns customer = customer_columns();
  Columns product = product_columns();
  Columns all = first_sale_columns();
  append(all, "/customer", {customer.begin(), customer.begin() + 2});
  append(all, kLine, {product.begin(), product.begin() + 2});
  append(all, kLine, {{"cantidad", "cant, unidades", "/quantity", kNumber, "Puede tener decimales."}, product[2]});
  append(all, kLine, line_columns());
  append(all, kLine, {product.begin() + 3, product.end()});
  append(all, "/customer", {customer.begin() + 2, customer.end()});
  append(all, "", last_sale_columns());
  return all;
}

}  // namespace

const Layout& sales_layout() {
  static const Layout layout{"Ventas",
                             "Escriba una fila por cada línea de cada venta. Solo son obligatorias venta, tipo, "
                             "descripcion, cantidad y precio. El documento de un cliente guardado trae sus demás "
                             "datos, y el código de un producto guardado, los suyos.",
                             sale_columns(),
                             {{"venta"},
                              {"tipo"},
                              {"descripcion", "codigo"},
                              {"cantidad"},
                              {"precio", "precio_con_iva", "precio_sin_iva", "codigo"}},
                             true};
  return layout;
}

const Layout& customers_layout() {
  static const Layout layout{"Clientes",
                             "Escriba una fila por cliente. Solo el nombre es obligatorio; un crédito fiscal necesita "
                             "también documento, actividad, departamento, distrito y direccion.",
                             customer_columns(),
                             {{"cliente", "documento"}}};
  return layout;
}

const Layout& products_layout() {
  static const Layout layout{"Productos",
                             "Escriba una fila por producto. Solo descripcion y precio son obligatorios.",
                             product_columns(),
                             {{"descripcion", "codigo"}, {"precio", "precio_con_iva", "precio_sin_iva"}}};
  return layout;
}

}  // namespace sudte::sheets
