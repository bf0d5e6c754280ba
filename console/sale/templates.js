// The members that each type needs, blank, to start the JSON editor with. docs/documents.md has the rest.

const address = { department: "", district: "", street: "" };
const person = { name: "", document_number: "" };
const taxpayer = { ...person, nrc: "", activity_code: "", address, email: "" };
const foreigner = { ...person, document_type: "37", country: "", person_type: 2, activity: "",
  address: { street: "" } };
const items = [{ description: "", quantity: 1, unit_price: "" }];
const related = [{ document_id: "" }];
const elsewhere = { type: "03", generation_code: "", date: "" };

/** @type {Record<string, Tree>} */
export const TEMPLATES = {
  "01": { items },
  "03": { customer: taxpayer, items },
  "04": { customer: taxpayer, goods_title: "", items },
  "05": { related, items },
  "06": { related, items },
  "07": { customer: taxpayer, items: [{ ...elsewhere, description: "", amount: "" }] },
  "08": { customer: taxpayer, items: [{ ...elsewhere, taxed: "" }] },
  "09": { customer: taxpayer, period: { from: "", to: "" }, amount: "", commission: "" },
  "11": { customer: foreigner, items },
  "14": { customer: { ...person, address }, items, income_withholding: false },
  "15": { customer: person, items, associated_documents: [{ code: 1, identification: "", description: "" }] },
  "17": { items: [{ type: "02", ...items[0] }] },
  "18": { related, items },
};
