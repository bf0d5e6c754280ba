"""Generated from data/openapi by ./dev clients. Do not edit."""
from decimal import Decimal
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict, Union

Account = TypedDict("Account", {
    "id": "str", "environment": "Environment", "read_only": "bool", "can_mail": "bool", "send_mail": "bool",
    "pending_documents": "int", "oldest_pending_at": "str | None", "in_contingency": "bool",
    "suspended_at": "str | None", "certificate_expires_at": "str | None", "now": "str", "issuer": "Issuer",
    "responsible": "Responsible", "establishments": "list[Establishment]", "numbering": "Numbering", "strict": "bool",
    "has_logo": "bool", "key": "AccountKey"})
AccountHealth = TypedDict("AccountHealth", {
    "status": "Literal['ok', 'warning', 'critical']", "pending": "int", "rejected": "int", "attention": "int",
    "blocked": "bool", "in_contingency": "bool", "certificate_expires_at": "str | None"})
AccountKey = TypedDict("AccountKey", {
    "id": "str", "environment": "Environment", "hint": "str", "label": "str | None", "role": "Role",
    "establishment": "str | None", "point_of_sale": "str | None", "created_at": "str", "expires_at": "str | None",
    "last_used_at": "str | None", "revoked_at": "str | None", "routes": "list[str]"})
AccountSettings = TypedDict("AccountSettings", {
    "issuer": "NotRequired[AccountSettingsIssuer]", "responsible": "NotRequired[Responsible]",
    "establishments": "NotRequired[list[AccountSettingsEstablishmentsItem]]", "numbering": "NotRequired[Numbering]",
    "strict": "NotRequired[bool]", "logo_base64": "NotRequired[str]", "remove_logo": "NotRequired[bool]",
    "environments": "NotRequired[AccountSettingsEnvironments]"})
AccountSettingsEnvironments = TypedDict("AccountSettingsEnvironments", {
    "test": "NotRequired[Credentials]", "production": "NotRequired[Credentials]"})
AccountSettingsEstablishmentsItem = TypedDict("AccountSettingsEstablishmentsItem", {
    "code": "str", "points_of_sale": "list[str]", "address": "Address", "trade_name": "NotRequired[str | None]",
    "activity_code": "NotRequired[str | None]", "activity": "NotRequired[str | None]",
    "phone": "NotRequired[str | None]", "logo_base64": "NotRequired[str]", "remove_logo": "NotRequired[bool]"})
AccountSettingsIssuer = TypedDict("AccountSettingsIssuer", {
    "nit": "NotRequired[str]", "nrc": "NotRequired[str | None]", "name": "NotRequired[str]",
    "trade_name": "NotRequired[str | None]", "activity_code": "NotRequired[str | None]",
    "activity": "NotRequired[str | None]", "phone": "NotRequired[str | None]", "email": "NotRequired[str]",
    "income_kind": "NotRequired[int]"})
AccountWithKeys = TypedDict("AccountWithKeys", {
    "id": "str", "created_at": "str", "suspended_at": "str | None", "issuer": "Issuer", "responsible": "Responsible",
    "establishments": "list[Establishment]", "numbering": "Numbering", "strict": "bool", "has_logo": "bool",
    "send_mail": "IssuerAccountSendMail", "health": "IssuerAccountHealth", "api_keys": "AccountWithKeysApiKeys"})
AccountWithKeysApiKeys = TypedDict("AccountWithKeysApiKeys", {
    "test": "NotRequired[str]", "production": "NotRequired[str]"})
Address = TypedDict("Address", {
    "department": "NotRequired[Code]", "municipality": "NotRequired[Code]", "district": "NotRequired[Code]",
    "street": "str"})
Addressed = TypedDict("Addressed", {"customer": "NotRequired[Customer]", "customer_id": "NotRequired[str]"})
Amount = Union["str", "float", "Decimal"]
ApiKey = TypedDict("ApiKey", {
    "id": "str", "environment": "Environment", "hint": "str", "label": "str | None", "role": "Role",
    "establishment": "str | None", "point_of_sale": "str | None", "created_at": "str", "expires_at": "str | None",
    "last_used_at": "str | None", "revoked_at": "str | None"})
ApiKeyList = TypedDict("ApiKeyList", {"data": "list[ApiKey]", "has_more": "bool"})
ApiKeyWithSecret = TypedDict("ApiKeyWithSecret", {
    "id": "str", "environment": "Environment", "hint": "str", "label": "str | None", "role": "Role",
    "establishment": "str | None", "point_of_sale": "str | None", "created_at": "str", "expires_at": "str | None",
    "last_used_at": "str | None", "revoked_at": "str | None", "api_key": "str"})
AssociatedDocument = TypedDict("AssociatedDocument", {
    "code": "Code", "identification": "NotRequired[str]", "description": "NotRequired[str]",
    "doctor": "NotRequired[AssociatedDocumentDoctor]", "transport_mode": "NotRequired[Code]",
    "plate": "NotRequired[str]", "driver_number": "NotRequired[str]", "driver_name": "NotRequired[str]"})
AssociatedDocumentDoctor = TypedDict("AssociatedDocumentDoctor", {
    "name": "str", "service": "Code", "nit": "NotRequired[str]", "document_number": "NotRequired[str]"})
AssociatedDocuments: TypeAlias = "list[AssociatedDocument]"
AttentionCode = Literal[
    "password", "certificate", "authorization", "overdue", "unconfirmed_duplicate", "ambiguous_seal",
    "earlier_revision_sealed", "sealed_after_release", "replaced", "original_rejected", "original_lost",
    "invalidation_in_doubt", "long_outage", "event_rejected", "event_deadline", "transmission_deadline",
    "invalidation_rejected", "duplicate_stands", "sealed_earlier", "sale_sealed_before_restore", "mail_failed"]
AuditEntry = TypedDict("AuditEntry", {
    "id": "str", "at": "str", "action": "str", "description": "str",
    "source": "Literal['api', 'operator', 'command', 'sudte']", "actor": "AuditEntryActor", "object_id": "str | None",
    "detail": "dict[str, Any]"})
AuditEntryActor = TypedDict("AuditEntryActor", {"key_id": "str | None", "label": "str | None"})
AuditList = TypedDict("AuditList", {"data": "list[AuditEntry]", "has_more": "bool"})
Batch = TypedDict("Batch", {
    "id": "str", "status": "Literal['running', 'done']", "created_at": "str", "finished_at": "str | None",
    "total": "Money", "counts": "BatchCounts", "sales": "NotRequired[list[BatchSale]]"})
BatchCounts = TypedDict("BatchCounts", {"pending": "int", "issued": "int", "existing": "int", "failed": "int"})
BatchPreview = TypedDict("BatchPreview", {
    "total": "Money", "types": "list[BatchPreviewTypesItem]", "warnings": "list[Warning]", "sales": "list[BatchSale]"})
BatchPreviewTypesItem = TypedDict("BatchPreviewTypesItem", {
    "type": "DocumentType", "documents": "int", "total": "Money"})
BatchSale = TypedDict("BatchSale", {
    "row": "int", "external_id": "str", "type": "DocumentType", "customer_name": "str | None", "total": "Money",
    "result": "Literal['pending', 'issued', 'existing', 'failed']", "document_id": "str | None",
    "document_status": "DocumentStatus | None", "detail": "str | None"})
Boxes: TypeAlias = "dict[str, Money]"
CatalogRow = TypedDict("CatalogRow", {"code": "str", "name": "str"})
Certification = TypedDict("Certification", {
    "status": "Literal['not_started', 'running', 'done', 'stopped']", "done": "int", "total": "int",
    "steps": "list[CertificationStepsItem]", "run": "int", "reason": "str | None"})
CertificationRequest = TypedDict("CertificationRequest", {
    "types": "NotRequired[list[DocumentType] | Literal['all']]", "count": "NotRequired[int]",
    "customer": "NotRequired[Customer]", "supplier": "NotRequired[Customer]", "run": "NotRequired[int]"})
CertificationStepsItem = TypedDict("CertificationStepsItem", {
    "kind": "Literal['documents', 'invalidations', 'contingencies']", "type": "DocumentType", "name": "str",
    "done": "int", "total": "int"})
ChangeManyReceivedBody = TypedDict("ChangeManyReceivedBody", {
    "period": "NotRequired[Period]", "deductible": "NotRequired[bool]",
    "classes": "NotRequired[PurchaseClasses | None]", "ids": "list[str]"})
ChangeMonthBody = TypedDict("ChangeMonthBody", {
    "boxes": "NotRequired[dict[str, str | float | Decimal | None]]",
    "additions": "NotRequired[dict[str, str | float | Decimal | None]]",
    "classes": "NotRequired[dict[str, list[int] | None]]"})
Charges: TypeAlias = "list[ChargesValueItem]"
ChargesValueItem = TypedDict("ChargesValueItem", {
    "description": "str", "amount": "Amount", "related_document": "NotRequired[str]"})
Code = Union["str", "int"]
Contingency = TypedDict("Contingency", {
    "id": "str", "status": "Literal['open', 'transmitting', 'closed']", "cause": "int", "reason": "str | None",
    "declared": "bool", "establishment": "str | None", "started_at": "str", "ended_at": "str | None",
    "report_due_at": "str", "event_due_at": "str | None", "documents_due_at": "str | None", "documents": "int",
    "pending_documents": "int", "events": "list[ContingencyEvent]", "attention": "str | None",
    "attention_code": "AttentionCode | None"})
ContingencyEvent = TypedDict("ContingencyEvent", {
    "generation_code": "GenerationCode", "establishment": "str", "status": "ContingencyEventStatus",
    "revision": "NotRequired[int]", "documents": "int", "sent_at": "str", "documents_due_at": "str | None",
    "seal": "str | None", "mh": "MinistryMessage | None"})
ContingencyEventStatus = Literal["sending", "accepted", "doubtful", "lost", "rejected"]
CreateWebhookBody = TypedDict("CreateWebhookBody", {"url": "str", "events": "NotRequired[list[EventType]]"})
Credentials = TypedDict("Credentials", {
    "certificate_xml": "NotRequired[str]", "certificate_password": "NotRequired[str]",
    "api_password": "NotRequired[str]", "send_mail": "NotRequired[bool]"})
CreditNote = TypedDict("CreditNote", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "items": "list[Item]", "prices_include_vat": "NotRequired[bool]",
    "prices_include_levies": "NotRequired[bool]", "discounts": "NotRequired[PricedSaleDiscounts]",
    "payment": "NotRequired[Payment]", "type": "Literal['05']", "related": "RelatedDocuments",
    "charges": "NotRequired[Charges]", "vat_withholding": "NotRequired[bool]", "vat_perception": "NotRequired[bool]",
    "third_party_sale": "NotRequired[ThirdPartySale]", "merged_nit": "NotRequired[str]"})
Customer = TypedDict("Customer", {
    "name": "NotRequired[str]", "trade_name": "NotRequired[str]", "document_type": "NotRequired[Code]",
    "document_number": "NotRequired[str]", "nrc": "NotRequired[str]", "activity_code": "NotRequired[Code]",
    "activity": "NotRequired[str]", "address": "NotRequired[Address]", "phone": "NotRequired[str]",
    "email": "NotRequired[str]", "country": "NotRequired[Code]", "person_type": "NotRequired[Code]",
    "tax_domicile": "NotRequired[Code]", "establishment_type": "NotRequired[Code]"})
CustomerMembers = TypedDict("CustomerMembers", {
    "name": "NotRequired[str]", "trade_name": "NotRequired[str | None]", "document_type": "NotRequired[str | None]",
    "document_number": "NotRequired[str | None]", "nrc": "NotRequired[str | None]",
    "activity_code": "NotRequired[str | None]", "activity": "NotRequired[str | None]",
    "address": "NotRequired[CustomerMembersAddress | None]", "phone": "NotRequired[str | None]",
    "email": "NotRequired[str | None]", "country": "NotRequired[str | None]", "person_type": "NotRequired[str | None]",
    "tax_domicile": "NotRequired[str | None]", "establishment_type": "NotRequired[str | None]",
    "archived_at": "NotRequired[str | None]"})
CustomerMembersAddress = TypedDict("CustomerMembersAddress", {
    "department": "NotRequired[str | None]", "district": "NotRequired[str | None]", "street": "NotRequired[str]"})
CustomerOrRelatedRequired = Union[
    "CustomerOrRelatedRequiredValue", "CustomerOrRelatedRequiredValue", "CustomerOrRelatedRequiredValue"]
CustomerOrRelatedRequiredValue = TypedDict("CustomerOrRelatedRequiredValue", {"customer": "Customer"})
CustomerRequired = Union["CustomerRequiredValue", "CustomerRequiredValue"]
CustomerRequiredValue = TypedDict("CustomerRequiredValue", {"customer": "Customer"})
DayCount = TypedDict("DayCount", {"documents": "int", "total": "Money"})
DayTotals = TypedDict("DayTotals", {"date": "str", "documents": "int", "total": "Money"})
DayTypeCount = TypedDict("DayTypeCount", {"type": "str", "documents": "int", "total": "Money"})
DebitNote = TypedDict("DebitNote", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "items": "list[Item]", "prices_include_vat": "NotRequired[bool]",
    "prices_include_levies": "NotRequired[bool]", "discounts": "NotRequired[PricedSaleDiscounts]",
    "payment": "NotRequired[Payment]", "type": "Literal['06']", "related": "RelatedDocuments",
    "charges": "NotRequired[Charges]", "vat_withholding": "NotRequired[bool]", "vat_perception": "NotRequired[bool]",
    "third_party_sale": "NotRequired[ThirdPartySale]", "merged_nit": "NotRequired[str]"})
DeclareContingencyBody = TypedDict("DeclareContingencyBody", {
    "cause": "Code", "reason": "NotRequired[str]", "establishment": "NotRequired[str]"})
DefaultClasses = TypedDict("DefaultClasses", {
    "supplier": "str | None", "supplier_name": "str | None", "classes": "PurchaseClasses"})
DefaultClassesList = TypedDict("DefaultClassesList", {"data": "list[DefaultClasses]", "has_more": "bool"})
DeliveryNote = TypedDict("DeliveryNote", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "items": "list[Item]", "prices_include_vat": "NotRequired[bool]",
    "prices_include_levies": "NotRequired[bool]", "discounts": "NotRequired[PricedSaleDiscounts]",
    "payment": "NotRequired[Payment]", "type": "Literal['04']", "goods_title": "Code",
    "related": "NotRequired[RelatedDocuments]", "third_party_sale": "NotRequired[ThirdPartySale]"})
Document = TypedDict("Document", {
    "id": "str", "type": "DocumentType", "environment": "Environment", "status": "DocumentStatus",
    "origin": "NotRequired[Literal['issued', 'imported']]", "external_id": "str | None",
    "generation_code": "GenerationCode", "control_number": "str | None", "seal": "str | None", "revision": "int",
    "version": "int", "issued_at": "str", "total": "Money", "establishment": "str", "point_of_sale": "str",
    "customer_name": "str | None", "metadata": "Metadata | None", "replaces": "str | None", "replaced_by": "str | None",
    "adjustments": "NotRequired[list[str]]", "warnings": "NotRequired[list[Warning]]", "contingency_id": "str | None",
    "created_at": "str", "sealed_at": "str | None", "mh": "MinistryMessage | None",
    "invalidation": "Invalidation | None", "next_attempt_at": "str | None", "correctable_until": "str | None",
    "verification_url": "str", "download_url": "str | None", "attention": "str | None",
    "attention_code": "AttentionCode | None"})
DocumentStatus = Literal[
    "signed", "sending", "error", "contingency", "accepted", "rejected", "discarded", "invalidated"]
DocumentType = Literal["01", "03", "04", "05", "06", "07", "08", "09", "11", "14", "15", "17", "18"]
Donation = TypedDict("Donation", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "type": "Literal['15']", "items": "list[DonationItemsItem]",
    "associated_documents": "list[DonationAssociatedDocumentsItem]", "payment": "NotRequired[Payment]"})
DonationAssociatedDocumentsItem = TypedDict("DonationAssociatedDocumentsItem", {
    "code": "Code", "identification": "str", "description": "str"})
DonationItemsItem = TypedDict("DonationItemsItem", {
    "description": "str", "quantity": "NotRequired[Amount]", "unit_price": "Amount", "unit": "NotRequired[Code]",
    "code": "NotRequired[str]", "kind": "NotRequired[Literal['goods', 'cash', 'service']]",
    "depreciation": "NotRequired[Amount]"})
Dte: TypeAlias = "dict[str, Any]"
Envelope = TypedDict("Envelope", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]"})
Environment = Literal["test", "production"]
Establishment = TypedDict("Establishment", {
    "code": "str", "points_of_sale": "list[str]", "address": "Address", "trade_name": "str | None",
    "activity_code": "str | None", "activity": "str | None", "phone": "str | None", "has_logo": "bool"})
Event = TypedDict("Event", {
    "id": "str", "type": "EventType", "timestamp": "str", "account_id": "str", "data": "Document"})
EventType = Literal[
    "document.accepted", "document.rejected", "document.contingency", "document.invalidated",
    "document.invalidation_rejected", "document.attention", "document.sealed_late", "document.discarded"]
ExcludedSubjectInvoice = TypedDict("ExcludedSubjectInvoice", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "items": "list[Item]", "prices_include_vat": "NotRequired[bool]",
    "prices_include_levies": "NotRequired[bool]", "discounts": "NotRequired[PricedSaleDiscounts]",
    "payment": "NotRequired[Payment]", "type": "Literal['14']",
    "income_withholding": "NotRequired[bool | str | float | Decimal]"})
Export = TypedDict("Export", {
    "freight": "NotRequired[Amount]", "insurance": "NotRequired[Amount]", "free_of_charge": "NotRequired[Amount]",
    "incoterm": "NotRequired[Code]", "customs_facility": "NotRequired[Code]", "regime": "NotRequired[Code]"})
ExportInvoice = TypedDict("ExportInvoice", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "items": "list[Item]", "prices_include_vat": "NotRequired[bool]",
    "prices_include_levies": "NotRequired[bool]", "discounts": "NotRequired[PricedSaleDiscounts]",
    "payment": "NotRequired[Payment]", "type": "Literal['11']", "export": "NotRequired[Export]",
    "charges": "NotRequired[Charges]", "related": "NotRequired[RelatedDocuments]",
    "third_party_sale": "NotRequired[ThirdPartySale]", "third_party_purchase": "NotRequired[ThirdPartyPurchase]",
    "associated_documents": "NotRequired[AssociatedDocuments]"})
Figures = TypedDict("Figures", {
    "type": "DocumentType", "version": "int", "deferred": "bool", "customer": "FiguresCustomer | None",
    "lines": "list[FiguresLinesItem]", "sum": "StatedAmount", "discounts": "FiguresDiscounts",
    "taxes": "list[FiguresTaxesItem]", "vat_included": "StatedAmount", "freight": "StatedAmount",
    "insurance": "StatedAmount", "vat_perceived": "StatedAmount", "vat_withheld": "StatedAmount",
    "income_withheld": "StatedAmount", "charges": "StatedAmount", "total": "StatedAmount", "notes": "str | None"})
FiguresCustomer = TypedDict("FiguresCustomer", {
    "name": "NotRequired[str | None]", "document_type": "NotRequired[str | None]",
    "document_number": "NotRequired[str | None]", "nrc": "NotRequired[str | None]", "email": "NotRequired[str | None]",
    "phone": "NotRequired[str | None]"})
FiguresDiscounts = TypedDict("FiguresDiscounts", {
    "taxed": "NotRequired[StatedAmount]", "exempt": "NotRequired[StatedAmount]",
    "not_subject": "NotRequired[StatedAmount]"})
FiguresLinesItem = TypedDict("FiguresLinesItem", {
    "description": "str | None", "related_document": "str | None", "quantity": "str | None", "unit_price": "str | None",
    "discount": "StatedAmount", "amount": "StatedAmount"})
FiguresTaxesItem = TypedDict("FiguresTaxesItem", {"code": "str", "name": "str", "amount": "StatedAmount"})
Finding = TypedDict("Finding", {
    "environment": "str | None", "subject": "FindingSubject", "status": "Literal['ok', 'warning', 'fault']",
    "detail": "str", "remedy": "str | None"})
FindingList = TypedDict("FindingList", {"data": "list[Finding]", "has_more": "bool"})
FindingSubject = Literal[
    "certificate", "login", "nrc", "suspension", "numbering", "contingency", "store", "backup", "clock"]
GenerationCode: TypeAlias = "str"
GetAnnexAnnex = Literal[
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "taxpayers", "consumers", "purchases", "invalidated"]
GetDocumentSaleAnswer = TypedDict("GetDocumentSaleAnswer", {
    "exact": "dict[str, Any]", "customer_fields": "list[GetDocumentSaleAnswerCustomerFieldsItem]",
    "given": "dict[str, Any] | None", "plain": "dict[str, Any] | None"})
GetDocumentSaleAnswerCustomerFieldsItem = TypedDict("GetDocumentSaleAnswerCustomerFieldsItem", {
    "pointer": "str", "label": "str"})
Health = TypedDict("Health", {"status": "Literal['ok']"})
ImportFileAnswer = TypedDict("ImportFileAnswer", {"data": "list[ImportRow]"})
ImportRow = TypedDict("ImportRow", {
    "file": "str | None", "result": "Literal['received', 'imported', 'duplicate', 'refused']", "id": "str | None",
    "detail": "str | None", "kind": "Literal['document', 'invalidation', 'reply', 'unreadable']", "waiting": "bool"})
Invalidation = TypedDict("Invalidation", {
    "status": "Literal['pending', 'accepted', 'rejected']", "reason": "InvalidationReason",
    "replacement_id": "str | None", "automatic": "NotRequired[bool]", "generation_code": "GenerationCode",
    "seal": "str | None", "mh": "MinistryMessage | None"})
InvalidationReason = Literal["rescinded", "error", "other"]
InvalidationRequest = TypedDict("InvalidationRequest", {
    "reason": "InvalidationReason", "description": "NotRequired[str]", "replacement_id": "NotRequired[str]",
    "merged_nit": "NotRequired[str]", "requested_by": "NotRequired[InvalidationRequestRequestedBy]"})
InvalidationRequestRequestedBy = TypedDict("InvalidationRequestRequestedBy", {
    "name": "str", "document_type": "NotRequired[Code]", "document_number": "str"})
Invoice = TypedDict("Invoice", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "items": "list[Item]", "prices_include_vat": "NotRequired[bool]",
    "prices_include_levies": "NotRequired[bool]", "discounts": "NotRequired[PricedSaleDiscounts]",
    "payment": "NotRequired[Payment]", "type": "Literal['01']", "charges": "NotRequired[Charges]",
    "vat_withholding": "NotRequired[bool]", "related": "NotRequired[RelatedDocuments]",
    "third_party_sale": "NotRequired[ThirdPartySale]", "associated_documents": "NotRequired[AssociatedDocuments]"})
Issuer = TypedDict("Issuer", {
    "nit": "str", "nrc": "str | None", "name": "str", "trade_name": "str | None", "activity_code": "str",
    "activity": "str", "phone": "str", "email": "str", "income_kind": "int"})
IssuerAccount = TypedDict("IssuerAccount", {
    "id": "str", "created_at": "str", "suspended_at": "str | None", "issuer": "Issuer", "responsible": "Responsible",
    "establishments": "list[Establishment]", "numbering": "Numbering", "strict": "bool", "has_logo": "bool",
    "send_mail": "IssuerAccountSendMail", "health": "IssuerAccountHealth"})
IssuerAccountHealth = TypedDict("IssuerAccountHealth", {
    "test": "NotRequired[AccountHealth]", "production": "NotRequired[AccountHealth]"})
IssuerAccountList = TypedDict("IssuerAccountList", {"data": "list[IssuerAccount]", "has_more": "bool"})
IssuerAccountSendMail = TypedDict("IssuerAccountSendMail", {
    "test": "NotRequired[bool]", "production": "NotRequired[bool]"})
Item = TypedDict("Item", {
    "product_id": "NotRequired[str]", "description": "NotRequired[str]", "quantity": "NotRequired[Amount]",
    "unit_price": "NotRequired[Amount]", "amount": "NotRequired[Amount]", "discount": "NotRequired[Amount]",
    "price_includes_vat": "NotRequired[bool]", "discount_percent": "NotRequired[Percent]",
    "tax_status": "NotRequired[TaxStatus]", "kind": "NotRequired[Literal['goods', 'service', 'both']]",
    "unit": "NotRequired[Code]", "code": "NotRequired[str]", "suggested_price": "NotRequired[Amount]",
    "taxes": "NotRequired[list[Code | ItemTaxesItem]]", "related_document": "NotRequired[str]",
    "withholding_code": "NotRequired[Code]"})
ItemTaxesItem = TypedDict("ItemTaxesItem", {"code": "Code", "amount": "NotRequired[Amount]"})
KeyRequest = TypedDict("KeyRequest", {
    "role": "NotRequired[Role]", "label": "NotRequired[str]", "environment": "NotRequired[Environment]",
    "establishment": "NotRequired[str]", "point_of_sale": "NotRequired[str]", "expires_at": "NotRequired[str]"})
ListAccountsHealth = Literal["ok", "trouble", "pending", "rejected", "attention", "in_contingency", "certificate"]
ListBatchesAnswer = TypedDict("ListBatchesAnswer", {"data": "list[Batch]", "has_more": "bool"})
ListCatalogsAnswer = TypedDict("ListCatalogsAnswer", {"data": "list[ListCatalogsAnswerDataItem]", "has_more": "bool"})
ListCatalogsAnswerDataItem = TypedDict("ListCatalogsAnswerDataItem", {"name": "str"})
ListContingenciesAnswer = TypedDict("ListContingenciesAnswer", {"data": "list[Contingency]", "has_more": "bool"})
ListCustomersAnswer = TypedDict("ListCustomersAnswer", {"data": "list[SavedCustomer]", "has_more": "bool"})
ListDocumentTypesAnswer = TypedDict("ListDocumentTypesAnswer", {"data": "list[TypeDescription]", "has_more": "bool"})
ListDocumentsAnswer = TypedDict("ListDocumentsAnswer", {"data": "list[Document]", "has_more": "bool"})
ListEventsAnswer = TypedDict("ListEventsAnswer", {"data": "list[Event]", "has_more": "bool"})
ListProductsAnswer = TypedDict("ListProductsAnswer", {"data": "list[SavedProduct]", "has_more": "bool"})
ListTimelineAnswer = TypedDict("ListTimelineAnswer", {"data": "list[TimelineEntry]", "has_more": "bool"})
ListWebhookAttemptsAnswer = TypedDict("ListWebhookAttemptsAnswer", {"data": "list[WebhookAttempt]", "has_more": "bool"})
ListWebhooksAnswer = TypedDict("ListWebhooksAnswer", {"data": "list[Webhook]", "has_more": "bool"})
LoadReport = TypedDict("LoadReport", {
    "created": "int", "updated": "int", "unchanged": "int", "warnings": "list[Warning]"})
MailDocumentBody = TypedDict("MailDocumentBody", {"to": "NotRequired[str]"})
Metadata: TypeAlias = "dict[str, str]"
MinistryMessage = TypedDict("MinistryMessage", {"code": "str | None", "message": "str", "observations": "list[str]"})
Money: TypeAlias = "str"
Month = TypedDict("Month", {
    "month": "str", "status": "MonthStatus", "closed_at": "str | None", "boxes": "Boxes", "additions": "Boxes",
    "classes": "dict[str, list[int]]", "filed": "MonthTax | None"})
MonthActivity = TypedDict("MonthActivity", {"month": "str", "unsealed_documents": "int", "days": "list[DayTotals]"})
MonthStatus = Literal["open", "closing", "closed"]
MonthSummary = TypedDict("MonthSummary", {
    "month": "str", "unsealed_documents": "int", "statuses": "list[MonthSummaryStatusesItem]",
    "types": "list[MonthSummaryTypesItem]", "days": "list[DayTotals]", "sales": "Money", "received_documents": "int",
    "received_left_out": "int"})
MonthSummaryStatusesItem = TypedDict("MonthSummaryStatusesItem", {
    "status": "DocumentStatus", "documents": "int", "total": "Money"})
MonthSummaryTypesItem = TypedDict("MonthSummaryTypesItem", {
    "type": "DocumentType", "documents": "int", "total": "Money"})
MonthTax = TypedDict("MonthTax", {"debit": "Money", "credit": "Money", "payable": "Money", "boxes": "Boxes"})
MonthWarning = TypedDict("MonthWarning", {
    "code": "str", "title": "str", "detail": "str", "count": "int", "amount": "Money",
    "documents": "list[MonthWarningDocumentsItem]"})
MonthWarningDocumentsItem = TypedDict("MonthWarningDocumentsItem", {
    "id": "str", "received": "bool", "type": "DocumentType", "generation_code": "str", "control_number": "str | None",
    "date": "str", "name": "str | None", "amount": "Money"})
Numbering = Literal["establishment", "issuer", "point_of_sale_and_type"]
PassThrough = TypedDict("PassThrough", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "type": "DocumentType", "dte": "Dte",
    "export": "NotRequired[PassThroughExport]"})
PassThroughExport = TypedDict("PassThroughExport", {
    "customs_facility": "NotRequired[Code]", "regime": "NotRequired[Code]"})
Payment = TypedDict("Payment", {
    "condition": "NotRequired[Literal['cash', 'credit', 'other']]", "methods": "NotRequired[list[PaymentMethodsItem]]",
    "term": "NotRequired[PaymentTerm]", "electronic_number": "NotRequired[str]"})
PaymentMethodsItem = TypedDict("PaymentMethodsItem", {
    "code": "Code", "amount": "NotRequired[Amount]", "reference": "NotRequired[str]"})
PaymentTerm = TypedDict("PaymentTerm", {
    "days": "NotRequired[int]", "months": "NotRequired[int]", "years": "NotRequired[int]"})
Percent = Union["str", "float", "Decimal"]
Period: TypeAlias = "str"
Preview = TypedDict("Preview", {
    "type": "DocumentType", "total": "Money", "warnings": "list[Warning]", "dte": "Dte", "figures": "Figures"})
PricedSale = TypedDict("PricedSale", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "items": "list[Item]", "prices_include_vat": "NotRequired[bool]",
    "prices_include_levies": "NotRequired[bool]", "discounts": "NotRequired[PricedSaleDiscounts]",
    "payment": "NotRequired[Payment]"})
PricedSaleDiscounts = TypedDict("PricedSaleDiscounts", {
    "percent": "NotRequired[Percent]", "taxed": "NotRequired[Amount]", "exempt": "NotRequired[Amount]",
    "not_subject": "NotRequired[Amount]"})
Problem = TypedDict("Problem", {
    "type": "str", "title": "str", "status": "int", "detail": "str", "code": "ProblemCode", "retryable": "bool",
    "errors": "NotRequired[list[ProblemErrorsItem]]", "document": "NotRequired[Document]",
    "generation_code": "NotRequired[str]", "seal": "NotRequired[str]"})
ProblemCode = Literal[
    "idempotencia-requerida", "idempotencia-invalida", "json-invalido", "solicitud-invalida", "no-autenticado",
    "solo-lectura", "no-encontrado", "metodo-no-permitido", "tiempo-agotado", "idempotencia-conflicto",
    "idempotencia-en-curso", "external-id-duplicado", "estado-invalido", "plazo-vencido", "venta-ya-sellada",
    "cuerpo-demasiado-grande", "validacion", "documento-rechazado", "demasiadas-solicitudes",
    "encabezados-demasiado-grandes", "error-interno", "no-disponible", "mes-cerrado", "sin-permiso",
    "cuenta-suspendida"]
ProblemErrorsItem = TypedDict("ProblemErrorsItem", {"pointer": "str", "detail": "str", "code": "NotRequired[str]"})
ProductMembers = TypedDict("ProductMembers", {
    "description": "NotRequired[str]", "unit_price": "NotRequired[Amount]",
    "price_includes_vat": "NotRequired[bool | None]", "code": "NotRequired[str | None]",
    "tax_status": "NotRequired[TaxStatus]", "kind": "NotRequired[Literal['goods', 'service', 'both']]",
    "unit": "NotRequired[str | None]", "taxes": "NotRequired[list[str | ProductMembersTaxesItem]]",
    "archived_at": "NotRequired[str | None]"})
ProductMembersTaxesItem = TypedDict("ProductMembersTaxesItem", {"code": "str", "amount": "NotRequired[Amount]"})
PurchaseClasses: TypeAlias = "list[int]"
Received = TypedDict("Received", {
    "id": "str", "type": "DocumentType", "generation_code": "GenerationCode", "control_number": "str | None",
    "seal": "str | None", "issued_on": "str", "supplier": "ReceivedSupplier", "taxed": "Money", "vat": "Money",
    "total": "Money", "period": "Period", "last_period": "Period", "deductible": "bool", "classes": "PurchaseClasses",
    "has_own_classes": "bool", "invalidated_on": "str | None", "warnings": "list[Warning]",
    "files": "list[ReceivedFile]", "created_at": "str", "verification_url": "str"})
ReceivedChange = TypedDict("ReceivedChange", {
    "period": "NotRequired[Period]", "deductible": "NotRequired[bool]",
    "classes": "NotRequired[PurchaseClasses | None]"})
ReceivedFile = Literal["document", "reply", "invalidation"]
ReceivedList = TypedDict("ReceivedList", {"data": "list[Received]", "has_more": "bool"})
ReceivedSupplier = TypedDict("ReceivedSupplier", {"name": "str", "nit": "str", "nrc": "str | None"})
RefundPreview = TypedDict("RefundPreview", {
    "type": "DocumentType", "total": "Money", "warnings": "list[Warning]", "dte": "Dte", "figures": "Figures",
    "lines": "list[RefundPreviewLinesItem]"})
RefundPreviewLinesItem = TypedDict("RefundPreviewLinesItem", {"line": "int", "quantity": "str"})
RefundRequest = TypedDict("RefundRequest", {
    "external_id": "NotRequired[str]", "customer": "NotRequired[RefundRequestCustomer]",
    "lines": "NotRequired[list[RefundRequestLinesItem]]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "notes": "NotRequired[str]",
    "metadata": "NotRequired[Metadata]", "expected_total": "NotRequired[Amount]"})
RefundRequestCustomer = TypedDict("RefundRequestCustomer", {
    "name": "NotRequired[str]", "trade_name": "NotRequired[str]", "document_type": "NotRequired[Code]",
    "document_number": "NotRequired[str]", "nrc": "NotRequired[str]", "activity_code": "NotRequired[Code]",
    "activity": "NotRequired[str]", "address": "NotRequired[Address]", "phone": "NotRequired[str]",
    "email": "NotRequired[str]", "country": "NotRequired[Code]", "person_type": "NotRequired[Code]",
    "tax_domicile": "NotRequired[Code]", "establishment_type": "NotRequired[Code]"})
RefundRequestLinesItem = TypedDict("RefundRequestLinesItem", {"line": "int", "quantity": "NotRequired[Amount]"})
ReissueRequest = TypedDict("ReissueRequest", {
    "type": "NotRequired[DocumentType]", "customer": "NotRequired[Customer | None]",
    "expected_total": "NotRequired[Amount]"})
RelatedDocument = TypedDict("RelatedDocument", {
    "document_id": "NotRequired[str]", "type": "NotRequired[Code]", "generation_code": "NotRequired[str]",
    "number": "NotRequired[str]", "date": "NotRequired[str]"})
RelatedDocuments: TypeAlias = "list[RelatedDocument]"
ResendEventBody = TypedDict("ResendEventBody", {"event_id": "str"})
Responsible = TypedDict("Responsible", {
    "name": "NotRequired[str]", "document_type": "NotRequired[str]", "document_number": "NotRequired[str]"})
ReturnEvent = TypedDict("ReturnEvent", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "items": "list[Item]", "prices_include_vat": "NotRequired[bool]",
    "prices_include_levies": "NotRequired[bool]", "discounts": "NotRequired[PricedSaleDiscounts]",
    "payment": "NotRequired[Payment]", "type": "Literal['18']", "related": "RelatedDocuments",
    "charges": "NotRequired[Charges]", "vat_withholding": "NotRequired[bool]",
    "income_withholding": "NotRequired[bool | str | float | Decimal]", "export": "NotRequired[Export]",
    "third_party_sale": "NotRequired[ThirdPartySale]", "third_party_purchase": "NotRequired[ThirdPartyPurchase]",
    "merged_nit": "NotRequired[str]"})
Role = Literal["owner", "till", "accountant", "read_only"]
Sale = Union[
    "Invoice", "TaxCreditInvoice", "DeliveryNote", "CreditNote", "DebitNote", "WithholdingReceipt", "Settlement",
    "SettlementStatement", "ExportInvoice", "ExcludedSubjectInvoice", "Donation", "SpecialOperations", "ReturnEvent"]
SaleRequest = Union["Sale", "PassThrough"]
SavedCustomer = TypedDict("SavedCustomer", {
    "name": "str", "trade_name": "NotRequired[str | None]", "document_type": "NotRequired[str | None]",
    "document_number": "NotRequired[str | None]", "nrc": "NotRequired[str | None]",
    "activity_code": "NotRequired[str | None]", "activity": "NotRequired[str | None]",
    "address": "NotRequired[CustomerMembersAddress | None]", "phone": "NotRequired[str | None]",
    "email": "NotRequired[str | None]", "country": "NotRequired[str | None]", "person_type": "NotRequired[str | None]",
    "tax_domicile": "NotRequired[str | None]", "establishment_type": "NotRequired[str | None]",
    "archived_at": "str | None", "id": "str", "created_at": "str"})
SavedProduct = TypedDict("SavedProduct", {
    "description": "str", "unit_price": "Amount", "price_includes_vat": "NotRequired[bool | None]",
    "code": "NotRequired[str | None]", "tax_status": "NotRequired[TaxStatus]",
    "kind": "NotRequired[Literal['goods', 'service', 'both']]", "unit": "NotRequired[str | None]",
    "taxes": "NotRequired[list[str | ProductMembersTaxesItem]]", "archived_at": "str | None", "id": "str",
    "created_at": "str"})
SearchCatalogAnswer = TypedDict("SearchCatalogAnswer", {"data": "list[CatalogRow]", "has_more": "bool"})
Sequence = TypedDict("Sequence", {"environment": "Environment", "year": "int", "series": "str | None", "next": "int"})
SequenceList = TypedDict("SequenceList", {"data": "list[Sequence]", "has_more": "bool"})
SequenceRequest = TypedDict("SequenceRequest", {
    "next": "int", "year": "NotRequired[int]", "environment": "NotRequired[Environment]",
    "establishment": "NotRequired[str]", "point_of_sale": "NotRequired[str]", "type": "NotRequired[str]"})
SetPurchaseClassesBody = TypedDict("SetPurchaseClassesBody", {
    "supplier": "NotRequired[str | None]", "classes": "PurchaseClasses | None"})
Settlement = TypedDict("Settlement", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "type": "Literal['08']", "items": "list[SettlementItemsItem]",
    "vat_perception": "NotRequired[bool]", "payment": "NotRequired[Payment]", "merged_nit": "NotRequired[str]"})
SettlementItemsItem = TypedDict("SettlementItemsItem", {
    "document_id": "NotRequired[str]", "type": "NotRequired[Code]", "generation_code": "NotRequired[str]",
    "number": "NotRequired[str]", "date": "NotRequired[str]", "taxed": "NotRequired[Amount]",
    "exempt": "NotRequired[Amount]", "not_subject": "NotRequired[Amount]", "exports": "NotRequired[Amount]",
    "invalidated": "NotRequired[bool]", "notes": "NotRequired[str]"})
SettlementStatement = TypedDict("SettlementStatement", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "type": "Literal['09']", "period": "SettlementStatementPeriod",
    "amount": "Amount", "without_perception": "NotRequired[SettlementStatementWithoutPerception]",
    "commission": "NotRequired[Amount]", "commission_percent": "NotRequired[Amount]",
    "settlement_code": "NotRequired[str]", "document_count": "NotRequired[int]",
    "delivered_by": "NotRequired[SettlementStatementDeliveredBy]"})
SettlementStatementDeliveredBy = TypedDict("SettlementStatementDeliveredBy", {
    "name": "str", "document_number": "str", "employee_code": "NotRequired[str]"})
SettlementStatementPeriod = TypedDict("SettlementStatementPeriod", {"from": "str", "to": "str"})
SettlementStatementWithoutPerception = TypedDict("SettlementStatementWithoutPerception", {
    "amount": "NotRequired[Amount]", "description": "NotRequired[str]"})
SpecialOperations = TypedDict("SpecialOperations", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "type": "Literal['17']",
    "prices_include_vat": "NotRequired[bool]", "items": "list[SpecialOperationsItemsItem]"})
SpecialOperationsItemsItem = TypedDict("SpecialOperationsItemsItem", {
    "type": "Code", "description": "str", "quantity": "Amount", "unit_price": "Amount",
    "tax_status": "NotRequired[TaxStatus]", "date": "NotRequired[str]", "number": "NotRequired[str]",
    "first_number": "NotRequired[str]", "last_number": "NotRequired[str]", "earlier_event": "NotRequired[str]"})
StatedAmount: TypeAlias = "str"
TaxCreditInvoice = TypedDict("TaxCreditInvoice", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "items": "list[Item]", "prices_include_vat": "NotRequired[bool]",
    "prices_include_levies": "NotRequired[bool]", "discounts": "NotRequired[PricedSaleDiscounts]",
    "payment": "NotRequired[Payment]", "type": "Literal['03']", "charges": "NotRequired[Charges]",
    "vat_withholding": "NotRequired[bool]", "vat_perception": "NotRequired[bool]",
    "related": "NotRequired[RelatedDocuments]", "third_party_sale": "NotRequired[ThirdPartySale]",
    "associated_documents": "NotRequired[AssociatedDocuments]"})
TaxStatus = Literal["taxed", "exempt", "not_subject"]
ThirdPartyPurchase = TypedDict("ThirdPartyPurchase", {"name": "str", "document_number": "str"})
ThirdPartySale = TypedDict("ThirdPartySale", {
    "name": "str", "nit": "NotRequired[str]", "tax_domicile": "NotRequired[Code]"})
TillDay = TypedDict("TillDay", {
    "date": "str", "establishment": "str | None", "point_of_sale": "str | None", "total": "Money", "documents": "int",
    "unsealed": "int", "payments": "dict[str, Money]", "payment_names": "dict[str, str]", "sales": "DayCount",
    "refunds": "DayCount", "invalidations": "DayCount", "types": "list[DayTypeCount]", "others": "list[DayTypeCount]",
    "pending": "DayCount", "rejected": "DayCount"})
TimelineEntry = TypedDict("TimelineEntry", {
    "id": "str", "at": "str", "kind": "TimelineEntryKind", "revision": "NotRequired[int]",
    "control_number": "NotRequired[str | None]", "total": "NotRequired[Money]",
    "generation_code": "NotRequired[GenerationCode]",
    "call": "NotRequired[Literal['send', 'query', 'invalidation', 'sale_query']]",
    "outcome": "NotRequired[TimelineEntryOutcome]", "mh": "NotRequired[MinistryMessage]", "body": "NotRequired[str]",
    "replaced_by": "NotRequired[str]", "kept_id": "NotRequired[str | None]", "contingency_id": "NotRequired[str]",
    "seal": "NotRequired[str]", "attention_code": "NotRequired[AttentionCode | None]", "webhook_id": "NotRequired[str]",
    "event_id": "NotRequired[str]", "event_type": "NotRequired[EventType]", "to": "NotRequired[str]",
    "attempt": "NotRequired[int]", "delivered": "NotRequired[bool]", "error": "NotRequired[str | None]",
    "next_attempt_at": "NotRequired[str | None]"})
TimelineEntryKind = Literal[
    "revision", "signature", "send", "query", "invalidation", "reply", "replacement", "acknowledgement", "link",
    "webhook", "mail", "discard", "late_seal", "reinstatement", "contingency", "sale_query", "unknown_seal", "import"]
TimelineEntryOutcome = Literal[
    "sealed", "refused", "absent", "repeated_code", "repeated_number", "repeated_value", "already_invalidated",
    "unannounced", "outside_period", "signature_refused", "not_authorized", "login_refused", "undecided", "silence"]
TypeDescription = TypedDict("TypeDescription", {
    "code": "DocumentType", "name": "str", "short_name": "str", "version": "int",
    "role": "Literal['sale', 'adjustment', 'purchase', 'other']", "vat": "TypeDescriptionVat", "numbered": "bool",
    "allows_contingency": "bool", "takes_replacement": "bool", "requires_customer": "bool",
    "related_types": "list[DocumentType] | None", "refund_type": "DocumentType | None", "subtracts": "bool",
    "form": "TypeDescriptionForm | None", "blank_sale": "dict[str, Any]"})
TypeDescriptionForm = TypedDict("TypeDescriptionForm", {
    "lines": "Literal['priced', 'withheld', 'donated']", "required": "list[str]", "optional": "list[str]"})
TypeDescriptionVat = Literal["included", "added", "export", "excluded", "withheld"]
VatReport = TypedDict("VatReport", {
    "month": "str", "status": "MonthStatus", "closed_at": "str | None", "estimate": "bool", "provisional": "bool",
    "debit": "Money", "credit": "Money", "payable": "Money", "boxes": "Boxes", "special_operations_debit": "Money",
    "warnings": "list[MonthWarning]", "amended": "MonthTax | None", "inputs": "VatReportInputs",
    "summary": "MonthSummary", "form": "list[VatReportFormItem]"})
VatReportFormItem = TypedDict("VatReportFormItem", {
    "box": "str", "name": "str", "source": "Literal['documents', 'input', 'formula']"})
VatReportInputs = TypedDict("VatReportInputs", {
    "boxes": "Boxes", "additions": "Boxes", "classes": "dict[str, list[int]]"})
Warning = TypedDict("Warning", {"code": "str", "pointer": "str", "detail": "str"})
Webhook = TypedDict("Webhook", {
    "id": "str", "url": "str", "events": "list[EventType] | None", "created_at": "str", "rotated_at": "str | None",
    "failing_since": "str | None", "disabled_at": "str | None"})
WebhookAttempt = TypedDict("WebhookAttempt", {
    "id": "str", "event_id": "str", "attempt": "int", "at": "str", "delivered": "bool", "status": "int | None",
    "error": "str | None", "next_attempt_at": "str | None"})
WebhookWithSecret = TypedDict("WebhookWithSecret", {
    "id": "str", "url": "str", "events": "list[EventType] | None", "created_at": "str", "rotated_at": "str | None",
    "failing_since": "str | None", "disabled_at": "str | None", "secret": "str"})
WithholdingReceipt = TypedDict("WithholdingReceipt", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]", "customer": "NotRequired[Customer]",
    "customer_id": "NotRequired[str]", "type": "Literal['07']", "items": "list[WithholdingReceiptItemsItem]",
    "merged_nit": "NotRequired[str]"})
WithholdingReceiptItemsItem = TypedDict("WithholdingReceiptItemsItem", {
    "document_id": "NotRequired[str]", "type": "NotRequired[Code]", "generation_code": "NotRequired[str]",
    "number": "NotRequired[str]", "date": "NotRequired[str]", "description": "NotRequired[str]",
    "amount": "NotRequired[Amount]", "withholding_code": "NotRequired[Code]", "withheld": "NotRequired[Amount]"})
WrittenSale = TypedDict("WrittenSale", {
    "external_id": "NotRequired[str]", "replaces": "NotRequired[str]", "establishment": "NotRequired[str]",
    "point_of_sale": "NotRequired[str]", "issued_at": "NotRequired[str]", "expected_total": "NotRequired[Amount]",
    "metadata": "NotRequired[Metadata]", "notes": "NotRequired[str]",
    "appendix": "NotRequired[list[WrittenSaleAppendixItem]]"})
WrittenSaleAppendixItem = TypedDict("WrittenSaleAppendixItem", {"field": "str", "label": "str", "value": "str"})
