// The sale that a factura or a crédito fiscal came from, as far as the form can say it.
import { isZero, withCents } from "../text/money.js";
import { CODE_SEPARATOR } from "../ui/fields.js";

/** @type {Record<string, string>} */
const KINDS = { 1: "goods", 2: "service", 3: "both" };
/** @type {Record<string, string>} */
const CONDITIONS = { 1: "cash", 2: "credit", 3: "other" };

/** @param {string} amount */
const unlessZero = (amount) => (isZero(amount) ? "" : withCents(amount));

/** @param {Tree} customer */
function customerOf(customer) {
  const address = customer.direccion;
  return {
    name: customer.nombre,
    trade_name: customer.nombreComercial,
    document_type: customer.tipoDocumento,
    document_number: customer.nit ?? customer.numDocumento,
    nrc: customer.nrc,
    activity_code: customer.codActividad && customer.codActividad + CODE_SEPARATOR + customer.descActividad,
    email: customer.correo,
    phone: customer.telefono,
    address: address && { department: address.departamento, district: address.distrito, street: address.complemento },
  };
}

/** @param {Tree} line */
function itemOf(line) {
  const untaxed = isZero(line.ventaExenta) ? "not_subject" : "exempt";
  return {
    description: line.descripcion,
    quantity: line.cantidad,
    unit_price: withCents(line.precioUni),
    discount: unlessZero(line.montoDescu),
    tax_status: isZero(line.ventaExenta) && isZero(line.ventaNoSuj) ? "taxed" : untaxed,
    kind: KINDS[line.tipoItem],
    unit: line.uniMedida,
    code: line.codigo,
  };
}

/** @param {Tree} dte */
export function saleOf(dte) {
  const summary = dte.resumen;
  const paid = summary.pagos?.[0] ?? {};
  return {
    customer: dte.receptor && customerOf(dte.receptor),
    items: dte.cuerpoDocumento.map(itemOf),
    discounts: { taxed: unlessZero(summary.descuGravada) },
    vat_withholding: !isZero(summary.ivaRete),
    vat_perception: !isZero(summary.ivaPerci),
    payment: {
      condition: CONDITIONS[summary.condicionOperacion],
      methods: [{ code: paid.codigo ?? undefined, reference: paid.referencia }],
      term: { days: paid.periodo ?? undefined },
    },
    notes: summary.observaciones,
  };
}
