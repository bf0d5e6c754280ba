// GET /v1/reports/day.

interface TillDay {
  date: string;
  establishment: string | null;
  point_of_sale: string | null;
  total: string;
  documents: number;
  unsealed: number;
  payments: Record<string, string>;
  payment_names: Record<string, string>;
  sales: Totals;
  refunds: Totals;
  invalidations: Totals;
  types: (Totals & { type: string })[];
  others: (Totals & { type: string })[];
  pending: Totals;
  rejected: Totals;
}
