// What /v1/reports gives of a month.

interface MonthActivity {
  unsealed_documents: number;
  days: DayTotals[];
}

interface MonthSummary extends MonthActivity {
  received_documents: number;
  received_left_out: number;
  statuses: (Totals & { status: Status })[];
  types: (Totals & { type: string })[];
}

interface DoubtedDocument {
  id: string;
  received: boolean;
  type: string;
  generation_code: string;
  control_number: string | null;
  date: string;
  name: string | null;
  amount: string;
}

interface MonthWarning {
  code: string;
  title: string;
  detail: string;
  count: number;
  amount: string;
  documents: DoubtedDocument[];
}

interface Tax {
  debit: string;
  credit: string;
  payable: string;
  boxes: Record<string, string>;
}

interface VatReport extends Tax {
  month: string;
  status: "open" | "closing" | "closed";
  closed_at: string | null;
  provisional: boolean;
  special_operations_debit: string;
  warnings: MonthWarning[];
  amended: Tax | null;
  inputs: { boxes: Record<string, string>; additions: Record<string, string> };
  summary: MonthSummary;
  form: { box: string; name: string; source: string }[];
}
