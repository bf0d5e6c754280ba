"""Makes a client from an OpenAPI description: a method for each operation, which refuses what is not described."""
import types
from typing import Any
from urllib.parse import quote, urlencode

from .client import Client
from .description import check, closed, expanded


def method_for(client: Client, verb: str, template: str, operation: Any) -> Any:
    parameters = {parameter["name"].lower().replace("-", "_"): parameter
                  for parameter in operation.get("parameters", [])}

    def call(body: Any = None, **arguments: Any) -> Any:
        """Returns the JSON of a success, or its bytes if it is a file."""
        assert arguments.keys() >= {name for name, parameter in parameters.items() if parameter.get("required")}
        places: dict[str, dict[str, Any]] = {"path": {}, "query": {}, "header": {}}
        for name, value in arguments.items():
            check(value, parameters[name]["schema"])
            places[parameters[name]["in"]][parameters[name]["name"]] = value
        if isinstance(body, bytes):
            assert "application/octet-stream" in operation["requestBody"]["content"]
        elif body is not None or operation.get("requestBody", {}).get("required"):
            check(body, operation["requestBody"]["content"]["application/json"]["schema"])
        path = template.format(**{name: quote(value, safe="") for name, value in places["path"].items()})
        sender = Client(client.url) if operation.get("security") == [] else client
        response = sender.request(verb.upper(), f"{path}?{urlencode(places['query'])}", body, places["header"])
        assert 200 <= response.status < 300, response.body
        return response.json if response.headers.get_content_type() == "application/json" else response.body

    return call


def generate_client(client: Client, description: Any) -> Any:
    return types.SimpleNamespace(**{
        operation["operationId"]: method_for(client, verb, template, operation)
        for template, operations in closed(expanded(description["paths"])).items()
        for verb, operation in operations.items()})
