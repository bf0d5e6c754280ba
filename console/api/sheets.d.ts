// Sheets of sales, customers and products, as the API gives them.

type BatchResult = "pending" | "issued" | "existing" | "failed";

interface BatchSale {
  row: number;
  external_id: string;
  type: string;
  customer_name: string | null;
  total: string;
  result: BatchResult;
  document_id: string | null;
  document_status: Status | null;
  detail: string | null;
}

interface Batch {
  id: string;
  status: "running" | "done";
  created_at: string;
  total: string;
  counts: Record<BatchResult, number>;
  sales?: BatchSale[];
}

interface BatchPreview {
  total: string;
  types: { type: string; documents: number; total: string }[];
  warnings: Fault[];
  sales: BatchSale[];
}

interface LoadReport {
  created: number;
  updated: number;
  unchanged: number;
  warnings: Fault[];
}
