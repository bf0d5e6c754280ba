import copyreg
from typing import Any

from .types import Document, Problem


class SudteError(Exception):
    def __reduce__(self) -> tuple[Any, ...]:
        """Task queues pickle errors, which by default would pass the message to the constructor."""
        return getattr(copyreg, "__newobj__"), (type(self), *self.args), self.__dict__


class ProblemError(SudteError):
    """sudte refused the request. Decide by `code`, and show `detail` to a person."""

    def __init__(self, problem: Problem, request_id: str | None = None) -> None:
        self.problem = problem
        self.request_id = request_id
        self.status = problem["status"]
        self.code: str = problem["code"]
        self.detail = problem["detail"]
        self.errors = problem.get("errors", [])
        self.document = problem.get("document")
        super().__init__(f"{self.code}: {self.detail}")


class ValidationError(ProblemError):
    """`errors` lists the mistakes. Nothing was stored."""


class RejectedError(ProblemError):
    """MH rejected it. The reasons are in `document`."""


class DuplicateError(ProblemError):
    """The sale has a document already, or the key was used for another request."""


class OutcomeUnknownError(SudteError):
    """sudte may or may not have done it. `__cause__` is the last failure."""

    def __init__(self, cause: Exception, idempotency_key: str | None, is_key_random: bool) -> None:
        self.idempotency_key = idempotency_key
        condition = f' if you pass idempotency_key="{idempotency_key}"' if is_key_random else ""
        super().__init__(f"The outcome is unknown ({cause}). It is safe to make the same call again{condition}.")


class StillPendingError(SudteError):
    """The wait ended with no verdict. sudte goes on by itself."""

    def __init__(self, document: Document) -> None:
        self.document = document
        super().__init__(f"MH has not decided on {document['id']} yet. Wait again, and do not issue it anew.")


class WebhookError(SudteError):
    """The delivery is not authentic. Answer 401."""


def error_for(problem: Problem, request_id: str | None) -> ProblemError:
    kinds = {"validacion": ValidationError, "documento-rechazado": RejectedError,
             "external-id-duplicado": DuplicateError, "idempotencia-conflicto": DuplicateError,
             "venta-ya-sellada": DuplicateError}
    return kinds.get(problem["code"], ProblemError)(problem, request_id)
