"""Ask a language model on this machine, through the OpenAI-compatible API that Ollama and llama.cpp serve."""

import http.client
import ipaddress
import json
import re
from collections.abc import Mapping
from contextlib import closing
from typing import Any
from urllib.parse import urlsplit

from askance.errors import AskanceError
from askance.signals.custom.definition import LlmSettings

_SECONDS, _LARGEST_ANSWER = 120, 4_000_000
_CLOUD_NAME = re.compile(r"[:-]cloud$", re.IGNORECASE)


def _refusal(cause: str) -> AskanceError:
    return AskanceError("llm", f"The language model gave no answer: {cause}.")


def _loopback(url: str) -> tuple[str, int, str]:
    """Return the address, port and path. No name is ever looked up, so none can point elsewhere."""
    try:
        parts = urlsplit(url)
        host = ipaddress.ip_address("127.0.0.1" if parts.hostname == "localhost" else parts.hostname or "")
        if parts.scheme == "http" and host.is_loopback:
            return str(host), parts.port or 80, parts.path.rstrip("/") or "/v1"
    except ValueError:
        pass
    raise _refusal(f"{url} is not on this computer. Use an address such as http://127.0.0.1:11434/v1")


def _same(one: object, other: object) -> bool:
    return len({str(name).lower().rpartition("/")[2].removesuffix(":latest") for name in (one, other)}) == 1


def _is_remote(entry: Mapping[str, object]) -> bool:
    return bool(entry.get("remote_host") or entry.get("remote_model"))


class Client:
    """http.client knows nothing of proxies, and follows no redirect."""

    def __init__(self, llm: LlmSettings) -> None:
        self._host, self._port, self._path = _loopback(llm.url)
        self._model = llm.model
        self._refuse_cloud()

    def _request(self, path: str, body: object) -> tuple[int, Any]:
        try:
            with closing(http.client.HTTPConnection(self._host, self._port, timeout=_SECONDS)) as connection:
                method, sent = ("POST", json.dumps(body)) if body else ("GET", None)
                connection.request(method, path, sent, {"Content-Type": "application/json"})
                response = connection.getresponse()
                status, content = response.status, response.read(_LARGEST_ANSWER)
        except (OSError, http.client.HTTPException) as error:
            raise _refusal(f"nothing replied on port {self._port} ({error}). Is it running?") from error
        try:
            return status, json.loads(content)
        except (ValueError, RecursionError):
            return status, None

    def _entries(self) -> list[Any]:
        """Return what Ollama says of the model, in its list and on its own. Other programs lack these routes."""
        found = []
        for path, body in (("/api/tags", None), ("/api/show", {"model": self._model})):
            status, said = self._request(path, body)
            if status not in (404, 405, 501) and not (status == 200 and isinstance(said, dict)):
                raise _refusal(f"port {self._port} would not say where {self._model} runs (HTTP {status})")
            if status == 200:
                listed = said.get("models") if isinstance(said.get("models"), list) else []
                found += [
                    said,
                    *(one for one in listed if isinstance(one, dict) and _same(one.get("name"), self._model)),
                ]
            if any(map(_is_remote, found)):
                break
        return found

    def _refuse_cloud(self) -> None:
        """Ollama relays some models to its own servers, under any name."""
        if _CLOUD_NAME.search(self._model) or any(map(_is_remote, self._entries())):
            raise _refusal(f"{self._model} runs in Ollama's cloud, and what you read must stay on this computer")

    def ask(self, prompt: str, fields: Mapping[str, Mapping[str, object]]) -> dict[str, Any]:
        """Return a JSON object with these fields, each a boolean or a string. Servers may ignore a schema."""
        schema = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
        request = {
            "model": self._model,
            "messages": [{"role": "user", "content": prompt}],
            "response_format": {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}},
            "temperature": 0,
            "max_tokens": 1000,
            "stream": False,
        }
        status, reply = self._request(f"{self._path}/chat/completions", request)
        if status != 200:
            error = reply.get("error") if isinstance(reply, dict) else None
            said = error.get("message") if isinstance(error, dict) else error
            raise _refusal(f"its server said HTTP {status}{f', {said[:200]}' if isinstance(said, str) else ''}")
        try:
            answer = json.loads(reply["choices"][0]["message"]["content"])
            kinds = {name: bool if field["type"] == "boolean" else str for name, field in fields.items()}
            if all(isinstance(answer[name], kind) for name, kind in kinds.items()):
                return {name: answer[name] for name in fields}
        except (ValueError, LookupError, TypeError, RecursionError):
            pass
        raise _refusal("its reply was not in the form that was asked for")
