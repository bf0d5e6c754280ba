"""Makes each call that it reads, and writes its outcome. support/clients.py describes the lines."""
import base64
import json
import sys
from collections.abc import Iterator
from typing import Any

import sudte


def make(call: Any) -> Any:
    if call["name"] == "verify_webhook":
        return sudte.verify_webhook(*call["arguments"])
    resource, method = call["name"].split(".")
    files = [base64.b64decode(call["file"])] if call["file"] else []
    named = {"from_" if name == "from" else name: value for name, value in (call["query"] | call["options"]).items()}
    value = getattr(getattr(sudte.Sudte(**call["settings"]), resource), method)(*call["arguments"], *files, **named)
    return list(value) if isinstance(value, Iterator) else value


for line in sys.stdin:
    try:
        value = make(json.loads(line))
        outcome: Any = {"bytes": base64.b64encode(value).decode()} if isinstance(value, bytes) else {"value": value}
    except sudte.SudteError as error:
        outcome = {"kind": type(error).__name__.removesuffix("Error"), "message": str(error), **vars(error)}
    except (TypeError, ValueError) as error:
        outcome = {"kind": "Misuse", "message": str(error)}
    print(json.dumps(outcome), flush=True)
