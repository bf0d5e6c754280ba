"""Generated from data/openapi by ./dev clients. Do not edit."""
# The caller returns parsed JSON, and each method states its type.
# mypy: warn-return-any=False
from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Literal

from . import types as t
from .caller import Caller, Resource, Untyped


class Account(Resource):
    def update(self, body: t.AccountSettings | Untyped, *, idempotency_key: str | None = None) -> t.AccountWithKeys:
        """Change the issuer's data, establishments or credentials."""
        return self._caller.call("POST /v1/account", [], body=body, idempotency_key=idempotency_key)

    def get(self) -> t.Account:
        """The issuer and the environment that the API key names."""
        return self._caller.call("GET /v1/account", [])

    def logo(self, *, establishment: str | None = None) -> bytes:
        """The logo."""
        query = {"establishment": establishment}
        return self._caller.call("GET /v1/account/logo", [], query=query, gives="file")

    def doctor(self, *, idempotency_key: str | None = None) -> t.FindingList:
        """Try the certificate and the log-in to MH."""
        return self._caller.call("POST /v1/account/doctor", [], idempotency_key=idempotency_key)

    def sequences(self) -> t.SequenceList:
        """The next control numbers."""
        return self._caller.call("GET /v1/account/sequences", [])

    def set_sequence(self, body: t.SequenceRequest | Untyped, *, idempotency_key: str | None = None) -> t.Sequence:
        """Raise a sequence."""
        return self._caller.call("POST /v1/account/sequences", [], body=body, idempotency_key=idempotency_key)

    def certification(self) -> t.Certification:
        """How far the certification has come."""
        return self._caller.call("GET /v1/account/certification", [])

    def certify(self, body: t.CertificationRequest | Untyped, *, idempotency_key: str | None = None) -> t.Certification:
        """Send the tests that MH asks of a new issuer."""
        return self._caller.call("POST /v1/account/certification", [], body=body, idempotency_key=idempotency_key)

    def stop_certification(self, *, idempotency_key: str | None = None) -> t.Certification:
        """Stop the certification."""
        return self._caller.call("POST /v1/account/certification/stop", [], idempotency_key=idempotency_key)

    def export(self, *, month: str | None = None) -> bytes:
        """All that an issuer needs to leave."""
        query = {"month": month}
        return self._caller.call("GET /v1/account/export", [], query=query, gives="file")


class Accounts(Resource):
    def create(self, body: t.AccountSettings | Untyped, *, idempotency_key: str | None = None) -> t.AccountWithKeys:
        """Add an issuer."""
        return self._caller.call("POST /v1/accounts", [], body=body, idempotency_key=idempotency_key)

    def list(self, *, q: str | None = None, health: t.ListAccountsHealth | None = None, suspended: bool | None = None,
             order: Literal['created', 'health'] | None = None, limit: int | None = None,
             starting_after: str | None = None) -> t.IssuerAccountList:
        """The issuers and their health."""
        query = {"q": q, "health": health, "suspended": suspended, "order": order, "limit": limit,
                 "starting_after": starting_after}
        return self._caller.call("GET /v1/accounts", [], query=query)

    def iterate(self, *, q: str | None = None, health: t.ListAccountsHealth | None = None,
                suspended: bool | None = None, order: Literal['created', 'health'] | None = None,
                limit: int | None = None, starting_after: str | None = None) -> Iterator[t.IssuerAccount]:
        """The issuers and their health, row by row through every page."""
        query = {"q": q, "health": health, "suspended": suspended, "order": order, "limit": limit,
                 "starting_after": starting_after}
        return self._caller.iterate("GET /v1/accounts", [], query=query)

    def get(self, id: str) -> t.IssuerAccount:
        """One issuer and its health."""
        return self._caller.call("GET /v1/accounts/{id}", [id])

    def update(self, id: str, body: t.AccountSettings | Untyped, *,
               idempotency_key: str | None = None) -> t.AccountWithKeys:
        """Change the issuer's data, establishments or credentials."""
        return self._caller.call("POST /v1/accounts/{id}", [id], body=body, idempotency_key=idempotency_key)

    def suspend(self, id: str, *, idempotency_key: str | None = None) -> t.IssuerAccount:
        """Stop an issuer's new documents."""
        return self._caller.call("POST /v1/accounts/{id}/suspend", [id], idempotency_key=idempotency_key)

    def resume(self, id: str, *, idempotency_key: str | None = None) -> t.IssuerAccount:
        """Let a suspended issuer issue again."""
        return self._caller.call("POST /v1/accounts/{id}/resume", [id], idempotency_key=idempotency_key)

    def doctor(self, id: str, *, idempotency_key: str | None = None) -> t.FindingList:
        """Try the certificate and the log-in to MH."""
        return self._caller.call("POST /v1/accounts/{id}/doctor", [id], idempotency_key=idempotency_key)

    def sequences(self, id: str, *, environment: t.Environment | None = None) -> t.SequenceList:
        """The next control numbers."""
        query = {"environment": environment}
        return self._caller.call("GET /v1/accounts/{id}/sequences", [id], query=query)

    def set_sequence(self, id: str, body: t.SequenceRequest | Untyped, *,
                     idempotency_key: str | None = None) -> t.Sequence:
        """Raise a sequence."""
        return self._caller.call("POST /v1/accounts/{id}/sequences", [id], body=body, idempotency_key=idempotency_key)

    def certification(self, id: str) -> t.Certification:
        """How far the certification has come."""
        return self._caller.call("GET /v1/accounts/{id}/certification", [id])

    def certify(self, id: str, body: t.CertificationRequest | Untyped, *,
                idempotency_key: str | None = None) -> t.Certification:
        """Send the tests that MH asks of a new issuer."""
        return self._caller.call("POST /v1/accounts/{id}/certification", [id], body=body,
                                 idempotency_key=idempotency_key)

    def stop_certification(self, id: str, *, idempotency_key: str | None = None) -> t.Certification:
        """Stop the certification."""
        return self._caller.call("POST /v1/accounts/{id}/certification/stop", [id], idempotency_key=idempotency_key)

    def export(self, id: str, *, environment: t.Environment | None = None, month: str | None = None) -> bytes:
        """All that an issuer needs to leave."""
        query = {"environment": environment, "month": month}
        return self._caller.call("GET /v1/accounts/{id}/export", [id], query=query, gives="file")

    def list_audit(self, id: str, *, environment: t.Environment | None = None, actor: str | None = None,
                   object_id: str | None = None, action: str | None = None, from_: str | None = None,
                   to: str | None = None, limit: int | None = None, starting_after: str | None = None) -> t.AuditList:
        """Who wrote what."""
        query = {"environment": environment, "actor": actor, "object_id": object_id, "action": action, "from": from_,
                 "to": to, "limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/accounts/{id}/audit", [id], query=query)

    def iterate_audit(self, id: str, *, environment: t.Environment | None = None, actor: str | None = None,
                      object_id: str | None = None, action: str | None = None, from_: str | None = None,
                      to: str | None = None, limit: int | None = None,
                      starting_after: str | None = None) -> Iterator[t.AuditEntry]:
        """Who wrote what, row by row through every page."""
        query = {"environment": environment, "actor": actor, "object_id": object_id, "action": action, "from": from_,
                 "to": to, "limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/accounts/{id}/audit", [id], query=query)

    def list_operator_audit(self, *, actor: str | None = None, object_id: str | None = None, action: str | None = None,
                            from_: str | None = None, to: str | None = None, limit: int | None = None,
                            starting_after: str | None = None) -> t.AuditList:
        """What operators and commands did, in any account."""
        query = {"actor": actor, "object_id": object_id, "action": action, "from": from_, "to": to, "limit": limit,
                 "starting_after": starting_after}
        return self._caller.call("GET /v1/accounts/audit", [], query=query)

    def iterate_operator_audit(self, *, actor: str | None = None, object_id: str | None = None,
                               action: str | None = None, from_: str | None = None, to: str | None = None,
                               limit: int | None = None, starting_after: str | None = None) -> Iterator[t.AuditEntry]:
        """What operators and commands did, in any account, row by row through every page."""
        query = {"actor": actor, "object_id": object_id, "action": action, "from": from_, "to": to, "limit": limit,
                 "starting_after": starting_after}
        return self._caller.iterate("GET /v1/accounts/audit", [], query=query)

    def create_key(self, id: str, body: t.KeyRequest | Untyped, *,
                   idempotency_key: str | None = None) -> t.ApiKeyWithSecret:
        """Make an API key."""
        return self._caller.call("POST /v1/accounts/{id}/keys", [id], body=body, idempotency_key=idempotency_key)

    def list_keys(self, id: str, *, environment: t.Environment | None = None, limit: int | None = None,
                  starting_after: str | None = None) -> t.ApiKeyList:
        """The API keys."""
        query = {"environment": environment, "limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/accounts/{id}/keys", [id], query=query)

    def iterate_keys(self, id: str, *, environment: t.Environment | None = None, limit: int | None = None,
                     starting_after: str | None = None) -> Iterator[t.ApiKey]:
        """The API keys, row by row through every page."""
        query = {"environment": environment, "limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/accounts/{id}/keys", [id], query=query)

    def delete_key(self, id: str, key_id: str) -> None:
        """Revoke an API key."""
        self._caller.call("DELETE /v1/accounts/{id}/keys/{key_id}", [id, key_id], gives="none")


class Audit(Resource):
    def list(self, *, actor: str | None = None, object_id: str | None = None, action: str | None = None,
             from_: str | None = None, to: str | None = None, limit: int | None = None,
             starting_after: str | None = None) -> t.AuditList:
        """Who wrote what."""
        query = {"actor": actor, "object_id": object_id, "action": action, "from": from_, "to": to, "limit": limit,
                 "starting_after": starting_after}
        return self._caller.call("GET /v1/audit", [], query=query)

    def iterate(self, *, actor: str | None = None, object_id: str | None = None, action: str | None = None,
                from_: str | None = None, to: str | None = None, limit: int | None = None,
                starting_after: str | None = None) -> Iterator[t.AuditEntry]:
        """Who wrote what, row by row through every page."""
        query = {"actor": actor, "object_id": object_id, "action": action, "from": from_, "to": to, "limit": limit,
                 "starting_after": starting_after}
        return self._caller.iterate("GET /v1/audit", [], query=query)


class Batches(Resource):
    def create(self, file: bytes, *, idempotency_key: str | None = None) -> t.Batch:
        """Issue the sales of a sheet."""
        return self._caller.call("POST /v1/batches", [], file=file, idempotency_key=idempotency_key)

    def list(self, *, limit: int | None = None, starting_after: str | None = None) -> t.ListBatchesAnswer:
        """The sheets that were sent, last first."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/batches", [], query=query)

    def iterate(self, *, limit: int | None = None, starting_after: str | None = None) -> Iterator[t.Batch]:
        """The sheets that were sent, last first, row by row through every page."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/batches", [], query=query)

    def preview(self, file: bytes, *, idempotency_key: str | None = None) -> t.BatchPreview:
        """Check and total a sheet."""
        return self._caller.call("POST /v1/batches/preview", [], file=file, idempotency_key=idempotency_key)

    def get_template(self, *, format: Literal['xlsx', 'csv'] | None = None) -> bytes:
        """An empty sheet of sales."""
        query = {"format": format}
        return self._caller.call("GET /v1/batches/template", [], query=query, gives="file")

    def get(self, id: str, *, sales: bool | None = None) -> t.Batch:
        """A sheet's progress, and its sales."""
        query = {"sales": sales}
        return self._caller.call("GET /v1/batches/{id}", [id], query=query)


class Catalogs(Resource):
    def list(self) -> t.ListCatalogsAnswer:
        """The names of MH's catalogs."""
        return self._caller.call("GET /v1/catalogs", [])

    def search(self, name: str, *, q: str | None = None, department: str | None = None,
               limit: int | None = None) -> t.SearchCatalogAnswer:
        """A catalog's rows."""
        query = {"q": q, "department": department, "limit": limit}
        return self._caller.call("GET /v1/catalogs/{name}", [name], query=query)

    def document_types(self) -> t.ListDocumentTypesAnswer:
        """The types that can be issued."""
        return self._caller.call("GET /v1/document-types", [])


class Contingencies(Resource):
    def declare(self, body: t.DeclareContingencyBody | Untyped, *, idempotency_key: str | None = None) -> t.Contingency:
        """Declare a contingency by hand."""
        return self._caller.call("POST /v1/contingencies", [], body=body, idempotency_key=idempotency_key)

    def list(self, *, limit: int | None = None, starting_after: str | None = None) -> t.ListContingenciesAnswer:
        """Periods, events and deadlines."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/contingencies", [], query=query)

    def iterate(self, *, limit: int | None = None, starting_after: str | None = None) -> Iterator[t.Contingency]:
        """Periods, events and deadlines, row by row through every page."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/contingencies", [], query=query)

    def get(self, id: str) -> t.Contingency:
        """One period."""
        return self._caller.call("GET /v1/contingencies/{id}", [id])

    def end(self, id: str, *, idempotency_key: str | None = None) -> t.Contingency:
        """End a period, and send its backlog."""
        return self._caller.call("POST /v1/contingencies/{id}/end", [id], idempotency_key=idempotency_key)

    def event_json(self, id: str, code: t.GenerationCode) -> bytes:
        """A signed contingency event."""
        return self._caller.call("GET /v1/contingencies/{id}/events/{code}/json", [id, code], gives="file")


class Customers(Resource):
    def create(self, body: t.CustomerMembers | Untyped, *, idempotency_key: str | None = None) -> t.SavedCustomer:
        """Save a customer."""
        return self._caller.call("POST /v1/customers", [], body=body, idempotency_key=idempotency_key)

    def list(self, *, q: str | None = None, document_number: str | None = None, archived: bool | None = None,
             limit: int | None = None, starting_after: str | None = None) -> t.ListCustomersAnswer:
        """The saved customers, by name."""
        query = {"q": q, "document_number": document_number, "archived": archived, "limit": limit,
                 "starting_after": starting_after}
        return self._caller.call("GET /v1/customers", [], query=query)

    def iterate(self, *, q: str | None = None, document_number: str | None = None, archived: bool | None = None,
                limit: int | None = None, starting_after: str | None = None) -> Iterator[t.SavedCustomer]:
        """The saved customers, by name, row by row through every page."""
        query = {"q": q, "document_number": document_number, "archived": archived, "limit": limit,
                 "starting_after": starting_after}
        return self._caller.iterate("GET /v1/customers", [], query=query)

    def get_template(self, *, format: Literal['xlsx', 'csv'] | None = None) -> bytes:
        """An empty sheet of customers."""
        query = {"format": format}
        return self._caller.call("GET /v1/customers/template", [], query=query, gives="file")

    def load(self, file: bytes, *, idempotency_key: str | None = None) -> t.LoadReport:
        """Save or change the customers of a sheet."""
        return self._caller.call("POST /v1/customers/load", [], file=file, idempotency_key=idempotency_key)

    def preview_load(self, file: bytes, *, idempotency_key: str | None = None) -> t.LoadReport:
        """What loading a sheet of customers would do."""
        return self._caller.call("POST /v1/customers/load/preview", [], file=file, idempotency_key=idempotency_key)

    def get(self, id: str) -> t.SavedCustomer:
        """One customer."""
        return self._caller.call("GET /v1/customers/{id}", [id])

    def update(self, id: str, body: t.CustomerMembers | Untyped, *,
               idempotency_key: str | None = None) -> t.SavedCustomer:
        """Change a customer."""
        return self._caller.call("POST /v1/customers/{id}", [id], body=body, idempotency_key=idempotency_key)

    def archive(self, id: str) -> None:
        """Archive a customer."""
        self._caller.call("DELETE /v1/customers/{id}", [id], gives="none")


class Documents(Resource):
    def issue(self, body: t.SaleRequest | Untyped, *, idempotency_key: str | None = None,
              prefer: str | None = None) -> t.Document:
        """Issue a sale."""
        return self._caller.call("POST /v1/documents", [], body=body, idempotency_key=idempotency_key, prefer=prefer,
                                 gives="document")

    def list(self, *, external_id: str | None = None, status: str | None = None, type: t.DocumentType | None = None,
             from_: str | None = None, to: str | None = None, needs_attention: bool | None = None,
             invalidation: Literal['pending', 'accepted', 'rejected'] | None = None, establishment: str | None = None,
             point_of_sale: str | None = None, generation_code: str | None = None, control_number: str | None = None,
             customer: str | None = None, q: str | None = None, limit: int | None = None,
             starting_after: str | None = None) -> t.ListDocumentsAnswer:
        """Search documents."""
        query = {"external_id": external_id, "status": status, "type": type, "from": from_, "to": to,
                 "needs_attention": needs_attention, "invalidation": invalidation, "establishment": establishment,
                 "point_of_sale": point_of_sale, "generation_code": generation_code, "control_number": control_number,
                 "customer": customer, "q": q, "limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/documents", [], query=query)

    def iterate(self, *, external_id: str | None = None, status: str | None = None, type: t.DocumentType | None = None,
                from_: str | None = None, to: str | None = None, needs_attention: bool | None = None,
                invalidation: Literal['pending', 'accepted', 'rejected'] | None = None,
                establishment: str | None = None, point_of_sale: str | None = None, generation_code: str | None = None,
                control_number: str | None = None, customer: str | None = None, q: str | None = None,
                limit: int | None = None, starting_after: str | None = None) -> Iterator[t.Document]:
        """Search documents, row by row through every page."""
        query = {"external_id": external_id, "status": status, "type": type, "from": from_, "to": to,
                 "needs_attention": needs_attention, "invalidation": invalidation, "establishment": establishment,
                 "point_of_sale": point_of_sale, "generation_code": generation_code, "control_number": control_number,
                 "customer": customer, "q": q, "limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/documents", [], query=query)

    def preview(self, body: t.SaleRequest | Untyped, *, idempotency_key: str | None = None,
                prefer: str | None = None) -> t.Preview:
        """Total a sale, using no number."""
        return self._caller.call("POST /v1/documents/preview", [], body=body, idempotency_key=idempotency_key,
                                 prefer=prefer)

    def get(self, id: str) -> t.Document:
        """The document now."""
        return self._caller.call("GET /v1/documents/{id}", [id], gives="document")

    def list_timeline(self, id: str, *, limit: int | None = None,
                      starting_after: str | None = None) -> t.ListTimelineAnswer:
        """Every revision, call to MH, reply and delivery."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/documents/{id}/timeline", [id], query=query)

    def iterate_timeline(self, id: str, *, limit: int | None = None,
                         starting_after: str | None = None) -> Iterator[t.TimelineEntry]:
        """Every revision, call to MH, reply and delivery, row by row through every page."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/documents/{id}/timeline", [id], query=query)

    def retry(self, id: str, body: t.SaleRequest | Untyped | None = None, *, idempotency_key: str | None = None,
              prefer: str | None = None) -> t.Document:
        """Retry a pending document, or correct a rejected one."""
        return self._caller.call("POST /v1/documents/{id}/retry", [id], body=body, idempotency_key=idempotency_key,
                                 prefer=prefer, gives="document")

    def invalidate(self, id: str, body: t.InvalidationRequest | Untyped, *, idempotency_key: str | None = None,
                   prefer: str | None = None) -> t.Document:
        """Invalidate a sealed document."""
        return self._caller.call("POST /v1/documents/{id}/invalidate", [id], body=body, idempotency_key=idempotency_key,
                                 prefer=prefer, gives="document")

    def discard(self, id: str, *, idempotency_key: str | None = None) -> t.Document:
        """Give up a rejected document, or a pending one that was not issued in contingency."""
        return self._caller.call("POST /v1/documents/{id}/discard", [id], idempotency_key=idempotency_key,
                                 gives="document")

    def acknowledge(self, id: str, *, idempotency_key: str | None = None) -> t.Document:
        """Clear the `attention` of a document that has its verdict."""
        return self._caller.call("POST /v1/documents/{id}/acknowledge", [id], idempotency_key=idempotency_key,
                                 gives="document")

    def email(self, id: str, body: t.MailDocumentBody | Untyped | None = None, *,
              idempotency_key: str | None = None) -> t.Document:
        """Mail the document's files."""
        return self._caller.call("POST /v1/documents/{id}/email", [id], body=body, idempotency_key=idempotency_key,
                                 gives="document")

    def json(self, id: str) -> bytes:
        """The customer's file."""
        return self._caller.call("GET /v1/documents/{id}/json", [id], gives="file")

    def pdf(self, id: str, *, format: Literal['letter', 'ticket', 'receipt'] | None = None, width: Literal[80,
            58] | None = None) -> bytes:
        """The legible version, or a slip for a document with no seal yet."""
        query = {"format": format, "width": width}
        return self._caller.call("GET /v1/documents/{id}/pdf", [id], query=query, gives="file")

    def escpos(self, id: str, *, format: Literal['ticket', 'receipt'] | None = None, width: Literal[80,
               58] | None = None, columns: int | None = None) -> bytes:
        """The ticket or the slip, for a thermal printer."""
        query = {"format": format, "width": width, "columns": columns}
        return self._caller.call("GET /v1/documents/{id}/escpos", [id], query=query, gives="file")

    def dte(self, id: str) -> t.Dte:
        """The present revision, unsigned, in any status."""
        return self._caller.call("GET /v1/documents/{id}/dte", [id])

    def invalidation_json(self, id: str) -> bytes:
        """The invalidation event."""
        return self._caller.call("GET /v1/documents/{id}/invalidation/json", [id], gives="file")

    def invalidation_pdf(self, id: str, *, format: Literal['letter', 'ticket'] | None = None, width: Literal[80,
                         58] | None = None) -> bytes:
        """The invalidation's legible version."""
        query = {"format": format, "width": width}
        return self._caller.call("GET /v1/documents/{id}/invalidation/pdf", [id], query=query, gives="file")

    def renew_link(self, id: str, *, idempotency_key: str | None = None) -> t.Document:
        """End the customer's link, and make another."""
        return self._caller.call("POST /v1/documents/{id}/link", [id], idempotency_key=idempotency_key,
                                 gives="document")

    def file(self, id: str) -> bytes:
        """The file that brought an imported document."""
        return self._caller.call("GET /v1/documents/{id}/file", [id], gives="file")

    def refund(self, id: str, body: t.RefundRequest | Untyped | None = None, *, idempotency_key: str | None = None,
               prefer: str | None = None) -> t.Document:
        """Give back some lines of a document, or all that is left."""
        return self._caller.call("POST /v1/documents/{id}/refund", [id], body=body, idempotency_key=idempotency_key,
                                 prefer=prefer, gives="document")

    def preview_refund(self, id: str, body: t.RefundRequest | Untyped | None = None, *,
                       idempotency_key: str | None = None, prefer: str | None = None) -> t.RefundPreview:
        """Total a refund, using no number."""
        return self._caller.call("POST /v1/documents/{id}/refund/preview", [id], body=body,
                                 idempotency_key=idempotency_key, prefer=prefer)

    def reissue(self, id: str, body: t.ReissueRequest | Untyped | None = None, *, idempotency_key: str | None = None,
                prefer: str | None = None) -> t.Document:
        """Replace a sealed document, and then invalidate it."""
        return self._caller.call("POST /v1/documents/{id}/reissue", [id], body=body, idempotency_key=idempotency_key,
                                 prefer=prefer, gives="document")

    def preview_reissue(self, id: str, body: t.ReissueRequest | Untyped | None = None, *,
                        idempotency_key: str | None = None, prefer: str | None = None) -> t.Preview:
        """Total a reissue, using no number."""
        return self._caller.call("POST /v1/documents/{id}/reissue/preview", [id], body=body,
                                 idempotency_key=idempotency_key, prefer=prefer)

    def figures(self, id: str) -> t.Figures:
        """The customer, lines and totals of the present revision."""
        return self._caller.call("GET /v1/documents/{id}/figures", [id])

    def sale(self, id: str) -> t.GetDocumentSaleAnswer:
        """The present revision as a request, to correct it or to issue one like it."""
        return self._caller.call("GET /v1/documents/{id}/sale", [id])


class Events(Resource):
    def list(self, *, type: t.EventType | None = None, since: str | None = None, limit: int | None = None,
             starting_after: str | None = None) -> t.ListEventsAnswer:
        """The events, for callers who poll."""
        query = {"type": type, "since": since, "limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/events", [], query=query)

    def iterate(self, *, type: t.EventType | None = None, since: str | None = None, limit: int | None = None,
                starting_after: str | None = None) -> Iterator[t.Event]:
        """The events, for callers who poll, row by row through every page."""
        query = {"type": type, "since": since, "limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/events", [], query=query)

    def get(self, id: str) -> t.Event:
        """One event."""
        return self._caller.call("GET /v1/events/{id}", [id])


class Imports(Resource):
    def create(self, file: bytes, *, idempotency_key: str | None = None) -> t.ImportFileAnswer:
        """Take in a DTE file, or a zip of them."""
        return self._caller.call("POST /v1/imports", [], file=file, idempotency_key=idempotency_key)


class Keys(Resource):
    def create(self, body: t.KeyRequest | Untyped, *, idempotency_key: str | None = None) -> t.ApiKeyWithSecret:
        """Make an API key."""
        return self._caller.call("POST /v1/keys", [], body=body, idempotency_key=idempotency_key)

    def list(self, *, limit: int | None = None, starting_after: str | None = None) -> t.ApiKeyList:
        """The API keys."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/keys", [], query=query)

    def iterate(self, *, limit: int | None = None, starting_after: str | None = None) -> Iterator[t.ApiKey]:
        """The API keys, row by row through every page."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/keys", [], query=query)

    def delete(self, id: str) -> None:
        """Revoke an API key."""
        self._caller.call("DELETE /v1/keys/{id}", [id], gives="none")


class Months(Resource):
    def get(self, month: str) -> t.Month:
        """A month's status and inputs."""
        return self._caller.call("GET /v1/months/{month}", [month])

    def update(self, month: str, body: t.ChangeMonthBody | Untyped, *, idempotency_key: str | None = None) -> t.Month:
        """Give the figures that sudte cannot know."""
        return self._caller.call("POST /v1/months/{month}", [month], body=body, idempotency_key=idempotency_key)

    def close(self, month: str, *, idempotency_key: str | None = None) -> t.Month:
        """Close a month."""
        return self._caller.call("POST /v1/months/{month}/close", [month], idempotency_key=idempotency_key)

    def reopen(self, month: str, *, idempotency_key: str | None = None) -> t.Month:
        """Reopen a month."""
        return self._caller.call("POST /v1/months/{month}/reopen", [month], idempotency_key=idempotency_key)


class Products(Resource):
    def create(self, body: t.ProductMembers | Untyped, *, idempotency_key: str | None = None) -> t.SavedProduct:
        """Save a product."""
        return self._caller.call("POST /v1/products", [], body=body, idempotency_key=idempotency_key)

    def list(self, *, q: str | None = None, code: str | None = None, archived: bool | None = None,
             limit: int | None = None, starting_after: str | None = None) -> t.ListProductsAnswer:
        """The saved products, by name."""
        query = {"q": q, "code": code, "archived": archived, "limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/products", [], query=query)

    def iterate(self, *, q: str | None = None, code: str | None = None, archived: bool | None = None,
                limit: int | None = None, starting_after: str | None = None) -> Iterator[t.SavedProduct]:
        """The saved products, by name, row by row through every page."""
        query = {"q": q, "code": code, "archived": archived, "limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/products", [], query=query)

    def get_template(self, *, format: Literal['xlsx', 'csv'] | None = None) -> bytes:
        """An empty sheet of products."""
        query = {"format": format}
        return self._caller.call("GET /v1/products/template", [], query=query, gives="file")

    def load(self, file: bytes, *, idempotency_key: str | None = None) -> t.LoadReport:
        """Save or change the products of a sheet."""
        return self._caller.call("POST /v1/products/load", [], file=file, idempotency_key=idempotency_key)

    def preview_load(self, file: bytes, *, idempotency_key: str | None = None) -> t.LoadReport:
        """What loading a sheet of products would do."""
        return self._caller.call("POST /v1/products/load/preview", [], file=file, idempotency_key=idempotency_key)

    def get(self, id: str) -> t.SavedProduct:
        """One product."""
        return self._caller.call("GET /v1/products/{id}", [id])

    def update(self, id: str, body: t.ProductMembers | Untyped, *,
               idempotency_key: str | None = None) -> t.SavedProduct:
        """Change a product."""
        return self._caller.call("POST /v1/products/{id}", [id], body=body, idempotency_key=idempotency_key)

    def archive(self, id: str) -> None:
        """Archive a product."""
        self._caller.call("DELETE /v1/products/{id}", [id], gives="none")


class PurchaseClasses(Resource):
    def list(self) -> t.DefaultClassesList:
        """The default classes: the account's, then each supplier's."""
        return self._caller.call("GET /v1/purchase-classes", [])

    def set(self, body: t.SetPurchaseClassesBody | Untyped, *,
            idempotency_key: str | None = None) -> t.DefaultClassesList:
        """Set or remove the default classes of the account or of a supplier."""
        return self._caller.call("POST /v1/purchase-classes", [], body=body, idempotency_key=idempotency_key)


class Received(Resource):
    def list(self, *, period: t.Period | None = None, from_: str | None = None, to: str | None = None,
             type: t.DocumentType | None = None, supplier: str | None = None, generation_code: str | None = None,
             q: str | None = None, deductible: bool | None = None, sealed: bool | None = None,
             invalidated: bool | None = None, has_warnings: bool | None = None, limit: int | None = None,
             starting_after: str | None = None) -> t.ReceivedList:
        """The documents that others issued to the account, last imported first."""
        query = {"period": period, "from": from_, "to": to, "type": type, "supplier": supplier,
                 "generation_code": generation_code, "q": q, "deductible": deductible, "sealed": sealed,
                 "invalidated": invalidated, "has_warnings": has_warnings, "limit": limit,
                 "starting_after": starting_after}
        return self._caller.call("GET /v1/received", [], query=query)

    def iterate(self, *, period: t.Period | None = None, from_: str | None = None, to: str | None = None,
                type: t.DocumentType | None = None, supplier: str | None = None, generation_code: str | None = None,
                q: str | None = None, deductible: bool | None = None, sealed: bool | None = None,
                invalidated: bool | None = None, has_warnings: bool | None = None, limit: int | None = None,
                starting_after: str | None = None) -> Iterator[t.Received]:
        """The documents that others issued to the account, last imported first, row by row through every page."""
        query = {"period": period, "from": from_, "to": to, "type": type, "supplier": supplier,
                 "generation_code": generation_code, "q": q, "deductible": deductible, "sealed": sealed,
                 "invalidated": invalidated, "has_warnings": has_warnings, "limit": limit,
                 "starting_after": starting_after}
        return self._caller.iterate("GET /v1/received", [], query=query)

    def update_many(self, body: t.ChangeManyReceivedBody | Untyped, *,
                    idempotency_key: str | None = None) -> t.ReceivedList:
        """Change how several are declared: all of them, or none."""
        return self._caller.call("POST /v1/received", [], body=body, idempotency_key=idempotency_key)

    def get(self, id: str) -> t.Received:
        """One received document, by its id or its generation code."""
        return self._caller.call("GET /v1/received/{id}", [id])

    def update(self, id: str, body: t.ReceivedChange | Untyped, *, idempotency_key: str | None = None) -> t.Received:
        """Change how it is declared."""
        return self._caller.call("POST /v1/received/{id}", [id], body=body, idempotency_key=idempotency_key)

    def file(self, id: str, *, part: t.ReceivedFile | None = None) -> bytes:
        """The file that brought it, its seal or its invalidation."""
        query = {"part": part}
        return self._caller.call("GET /v1/received/{id}/file", [id], query=query, gives="file")

    def pdf(self, id: str) -> bytes:
        """A legible version."""
        return self._caller.call("GET /v1/received/{id}/pdf", [id], gives="file")


class Reports(Resource):
    def day(self, *, date: str | None = None, establishment: str | None = None,
            point_of_sale: str | None = None) -> t.TillDay:
        """A till's day, by means of payment."""
        query = {"date": date, "establishment": establishment, "point_of_sale": point_of_sale}
        return self._caller.call("GET /v1/reports/day", [], query=query)

    def day_pdf(self, *, date: str | None = None, establishment: str | None = None, point_of_sale: str | None = None,
                width: Literal[80, 58] | None = None) -> bytes:
        """The slip for closing a till."""
        query = {"date": date, "establishment": establishment, "point_of_sale": point_of_sale, "width": width}
        return self._caller.call("GET /v1/reports/day/pdf", [], query=query, gives="file")

    def day_escpos(self, *, date: str | None = None, establishment: str | None = None, point_of_sale: str | None = None,
                   width: Literal[80, 58] | None = None, columns: int | None = None) -> bytes:
        """That slip, for a thermal printer."""
        query = {"date": date, "establishment": establishment, "point_of_sale": point_of_sale, "width": width,
                 "columns": columns}
        return self._caller.call("GET /v1/reports/day/escpos", [], query=query, gives="file")

    def annex(self, annex: t.GetAnnexAnnex, *, month: str, income_kind: int | None = None,
              operation_kind: int | None = None) -> bytes:
        """An annex of the F-07."""
        query = {"month": month, "income_kind": income_kind, "operation_kind": operation_kind}
        return self._caller.call("GET /v1/reports/f07/{annex}", [annex], query=query, gives="file")

    def sales_book(self, *, month: str) -> bytes:
        """The sales book."""
        query = {"month": month}
        return self._caller.call("GET /v1/reports/sales-book", [], query=query, gives="file")

    def archive(self, *, month: str) -> bytes:
        """The month's JSON files."""
        query = {"month": month}
        return self._caller.call("GET /v1/reports/archive", [], query=query, gives="file")

    def summary(self, *, month: str) -> t.MonthSummary:
        """The month's counts and totals."""
        query = {"month": month}
        return self._caller.call("GET /v1/reports/summary", [], query=query)

    def book(self, book: Literal['taxpayers', 'consumers', 'purchases'], *, month: str, format: Literal['pdf', 'xlsx',
             'csv'] | None = None) -> bytes:
        """One of the three IVA books."""
        query = {"month": month, "format": format}
        return self._caller.call("GET /v1/reports/books/{book}", [book], query=query, gives="file")

    def vat(self, *, month: str) -> t.VatReport:
        """The tax to pay, its boxes and its warnings."""
        query = {"month": month}
        return self._caller.call("GET /v1/reports/vat", [], query=query)

    def package(self, *, month: str, income_kind: int | None = None, operation_kind: int | None = None) -> bytes:
        """Every annex and book, the boxes and the warnings."""
        query = {"month": month, "income_kind": income_kind, "operation_kind": operation_kind}
        return self._caller.call("GET /v1/reports/package", [], query=query, gives="file")

    def activity(self, *, month: str) -> t.MonthActivity:
        """What was invoiced on each day."""
        query = {"month": month}
        return self._caller.call("GET /v1/reports/activity", [], query=query)


class Service(Resource):
    def health(self) -> t.Health:
        """Whether the process takes requests."""
        return self._caller.call("GET /healthz", [])

    def readiness(self) -> t.Health:
        """Whether the store takes writes."""
        return self._caller.call("GET /readyz", [])

    def description(self) -> dict[str, Any]:
        """This description."""
        return self._caller.call("GET /openapi.json", [])


class Webhooks(Resource):
    def create(self, body: t.CreateWebhookBody | Untyped, *, idempotency_key: str | None = None) -> t.WebhookWithSecret:
        """Subscribe an endpoint."""
        return self._caller.call("POST /v1/webhooks", [], body=body, idempotency_key=idempotency_key)

    def list(self, *, limit: int | None = None, starting_after: str | None = None) -> t.ListWebhooksAnswer:
        """The endpoints."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/webhooks", [], query=query)

    def iterate(self, *, limit: int | None = None, starting_after: str | None = None) -> Iterator[t.Webhook]:
        """The endpoints, row by row through every page."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/webhooks", [], query=query)

    def get(self, id: str) -> t.Webhook:
        """One endpoint."""
        return self._caller.call("GET /v1/webhooks/{id}", [id])

    def delete(self, id: str) -> None:
        """Remove an endpoint."""
        self._caller.call("DELETE /v1/webhooks/{id}", [id], gives="none")

    def list_attempts(self, id: str, *, limit: int | None = None,
                      starting_after: str | None = None) -> t.ListWebhookAttemptsAnswer:
        """The deliveries tried in the last 30 days."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.call("GET /v1/webhooks/{id}/attempts", [id], query=query)

    def iterate_attempts(self, id: str, *, limit: int | None = None,
                         starting_after: str | None = None) -> Iterator[t.WebhookAttempt]:
        """The deliveries tried in the last 30 days, row by row through every page."""
        query = {"limit": limit, "starting_after": starting_after}
        return self._caller.iterate("GET /v1/webhooks/{id}/attempts", [id], query=query)

    def rotate(self, id: str, *, idempotency_key: str | None = None) -> t.WebhookWithSecret:
        """Make a new secret; the old one signs too for 24 hours."""
        return self._caller.call("POST /v1/webhooks/{id}/rotate", [id], idempotency_key=idempotency_key)

    def enable(self, id: str, *, idempotency_key: str | None = None) -> t.Webhook:
        """Turn on an endpoint that answered 410."""
        return self._caller.call("POST /v1/webhooks/{id}/enable", [id], idempotency_key=idempotency_key)

    def resend(self, id: str, body: t.ResendEventBody | Untyped, *, idempotency_key: str | None = None) -> t.Webhook:
        """Deliver an event again."""
        return self._caller.call("POST /v1/webhooks/{id}/resend", [id], body=body, idempotency_key=idempotency_key)


class Resources:
    def __init__(self, caller: Caller) -> None:
        self.account = Account(caller)
        self.accounts = Accounts(caller)
        self.audit = Audit(caller)
        self.batches = Batches(caller)
        self.catalogs = Catalogs(caller)
        self.contingencies = Contingencies(caller)
        self.customers = Customers(caller)
        self.documents = Documents(caller)
        self.events = Events(caller)
        self.imports = Imports(caller)
        self.keys = Keys(caller)
        self.months = Months(caller)
        self.products = Products(caller)
        self.purchase_classes = PurchaseClasses(caller)
        self.received = Received(caller)
        self.reports = Reports(caller)
        self.service = Service(caller)
        self.webhooks = Webhooks(caller)
