"""Ask a language model on this machine, through the OpenAI-compatible API that Ollama and llama.cpp serve."""

import http.client
import ipaddress
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from askance.errors import AskanceError
from askance.sanitise import plain
from askance.signals.custom.definition import DEFAULT_LLM_URL, LlmSettings

FieldSchemas = Mapping[str, Mapping[str, object]]
"""The JSON schema of each field in an answer, by its name."""

_ANSWER_SECONDS = 120
_MAX_ANSWER_TOKENS = 1000
_MAX_REPLY_BYTES = 4_000_000
_MAX_ERROR_CHARACTERS = 200
_PYTHON_TYPES: dict[object, type] = {"boolean": bool, "string": str}
_CLOUD_NAME = re.compile(r"[:-]cloud$", re.IGNORECASE)
_NO_SUCH_ROUTE = (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED, HTTPStatus.NOT_IMPLEMENTED)
_REQUEST_REJECTED = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY, HTTPStatus.INTERNAL_SERVER_ERROR)
"""How servers turn down a setting that they do not know. llama.cpp uses 500 when a chat template refuses one."""


def _no_answer(cause: str) -> AskanceError:
    return AskanceError("llm", f"The language model gave no answer: {cause}.")


def _split_loopback_url(url: str) -> tuple[str, int, str]:
    """Return the IP address, port and path. No name is ever looked up, so none can point elsewhere."""
    with suppress(ValueError):
        parts = urlsplit(url)
        host = "127.0.0.1" if parts.hostname == "localhost" else parts.hostname
        address = ipaddress.ip_address(host or "")
        if parts.scheme == "http" and address.is_loopback:
            return str(address), parts.port or http.client.HTTP_PORT, parts.path.rstrip("/") or "/v1"
    raise _no_answer(f"{url} is not on this computer. Use an address such as {DEFAULT_LLM_URL}")


def _bare_name(model: object) -> str:
    """Return a model's name without its registry or its default tag, either of which Ollama may add."""
    return str(model).lower().rpartition("/")[2].removesuffix(":latest")


def _is_remote(record: Mapping[str, object]) -> bool:
    return bool(record.get("remote_host") or record.get("remote_model"))


def _http_failure(status: int, reply: object) -> AskanceError:
    """A server's explanation is in `error`, either as a string or as its `message`."""
    error = reply.get("error") if isinstance(reply, dict) else None
    message = error.get("message") if isinstance(error, dict) else error
    explanation = plain(message, _MAX_ERROR_CHARACTERS)
    return _no_answer(f"its server said HTTP {status}" + (f", {explanation}" if explanation else ""))


def _read_answer(completion: Any, fields: FieldSchemas) -> dict[str, Any]:
    """Servers may ignore a schema, so the answer is checked against it here."""
    cause = "its reply was not in the form that was asked for"
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        choice = completion["choices"][0]
        if choice.get("finish_reason") == "length":
            cause = (
                f"it reached its length limit, at most {_MAX_ANSWER_TOKENS:,} tokens, before it had finished. "
                "Try a model that does not think before it answers"
            )
        answer = json.loads(choice["message"]["content"])
        if all(isinstance(answer[name], _PYTHON_TYPES[schema["type"]]) for name, schema in fields.items()):
            return {name: answer[name] for name in fields}
    raise _no_answer(cause)


class Client:
    """A language model that is known to run on this machine.

    Making one raises AskanceError if the address is not loopback, nothing replies there, or Ollama would relay the
    model to its cloud. Requests go through http.client, which knows nothing of proxies and follows no redirect.
    """

    def __init__(self, settings: LlmSettings) -> None:
        self._host, self._port, self._path = _split_loopback_url(settings.url)
        self._model = settings.model
        self._can_skip_thinking = True
        if _CLOUD_NAME.search(self._model) or any(map(_is_remote, self._ollama_records())):
            raise _no_answer(f"{self._model} runs in Ollama's cloud, and what you read must stay on this computer")

    def _request(self, path: str, body: object) -> tuple[int, Any]:
        """POST `body`, or GET without one. Return the status, and the reply if it is JSON or else None."""
        method = "POST" if body else "GET"
        payload = json.dumps(body) if body else None
        try:
            with closing(http.client.HTTPConnection(self._host, self._port, timeout=_ANSWER_SECONDS)) as connection:
                connection.request(method, path, payload, {"Content-Type": "application/json"})
                response = connection.getresponse()
                content = response.read(_MAX_REPLY_BYTES)
        except (OSError, http.client.HTTPException) as error:
            raise _no_answer(f"nothing replied on port {self._port} ({error}). Is it running?") from error
        try:
            return response.status, json.loads(content)
        except (ValueError, RecursionError):
            return response.status, None

    def _ollama_records(self) -> Iterator[Mapping[str, object]]:
        """Yield what Ollama says of the model, in its list and by itself. Other programs lack these routes."""
        for path, body in (("/api/tags", None), ("/api/show", {"model": self._model})):
            status, reply = self._request(path, body)
            if status in _NO_SUCH_ROUTE:
                continue
            if status != HTTPStatus.OK or not isinstance(reply, dict):
                raise _no_answer(f"port {self._port} would not say where {self._model} runs (HTTP {status})")
            yield reply
            listed = reply.get("models")
            for record in listed if isinstance(listed, list) else []:
                if isinstance(record, dict) and _bare_name(record.get("name")) == _bare_name(self._model):
                    yield record

    def _complete(self, request: dict[str, object]) -> tuple[int, Any]:
        """Ask for no thinking, which Ollama does by default and can spend every token on, if the server allows."""
        path = f"{self._path}/chat/completions"
        if self._can_skip_thinking:
            status, reply = self._request(path, request | {"reasoning_effort": "none"})
            if status not in _REQUEST_REJECTED:
                return status, reply
            self._can_skip_thinking = False
        return self._request(path, request)

    def ask(self, prompt: str, fields: FieldSchemas) -> dict[str, Any]:
        """Return the model's answer, which has these fields, each a boolean or a string.

        Raise AskanceError, with the cause, if there is no answer in that form.
        """
        schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
        status, reply = self._complete(
            {
                "model": self._model,
                "messages": [{"role": "user", "content": prompt}],
                "response_format": {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}},
                "temperature": 0,
                "max_tokens": _MAX_ANSWER_TOKENS,
                "stream": False,
            }
        )
        if status != HTTPStatus.OK:
            raise _http_failure(status, reply)
        return _read_answer(reply, fields)
