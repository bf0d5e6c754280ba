"""Client for sudte. Every call is retried safely, and one sale gives one document."""
from . import types
from .client import Sudte
from .errors import (DuplicateError, OutcomeUnknownError, ProblemError, RejectedError, StillPendingError, SudteError,
                     ValidationError, WebhookError)
from .webhooks import verify_webhook

__all__ = ["DuplicateError", "OutcomeUnknownError", "ProblemError", "RejectedError", "StillPendingError", "Sudte",
           "SudteError", "ValidationError", "WebhookError", "types", "verify_webhook"]
