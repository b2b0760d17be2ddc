"""Write docs/openapi.json and reply.d.ts from the shapes that the server declares: `python tools/generate_api.py`."""

import ast
import importlib
import inspect
import json
import pkgutil
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, is_typeddict

import msgspec

from askance import reply
from askance.reply import site
from askance.web import request_shapes, site_api

Schema = dict[str, Any]

ROOT = Path(__file__).parents[1]
_SCHEMAS = "#/components/schemas/"
_TYPESCRIPT_NAMES = {"Highlight": "ReplyHighlight", "Error": "ReplyError"}  # the browser has types with these names

_MODULES = [importlib.import_module(found.name) for found in pkgutil.iter_modules(reply.__path__, "askance.reply.")]
_CLASSES = {name: shape for module in _MODULES for name, shape in inspect.getmembers(module, is_typeddict)}


class Route(NamedTuple):
    """A route under /v1. One that takes no request body is a GET."""

    name: str
    summary: str
    request: type | None
    answer: type


ROUTES = [
    Route("health", "Say that this is Askance, and which API it speaks.", None, reply.HealthAnswer),
    Route("check", "Check one article.", request_shapes.CheckRequest, reply.Reply),
    Route("site", "Check a site from several of its articles.", site_api.SiteRequest, site.SiteAnswer),
    Route("site_links", "Pick the links to a site's articles.", site_api.SiteLinksRequest, site.SiteLinksAnswer),
    Route("headlines", "Check headlines, in order.", request_shapes.HeadlinesRequest, reply.HeadlinesAnswer),
    Route("evidence", "Look up ratings and fact-checks.", request_shapes.EvidenceRequest, reply.EvidenceAnswer),
    Route("search", "Find the nearest fact-checks to a claim.", request_shapes.SearchRequest, reply.SearchAnswer),
    Route("ask", "Put the reader's questions to their language model.", request_shapes.AskRequest, reply.AskAnswer),
]


def generated_files() -> dict[Path, str]:
    """Return what each generated file should hold."""
    return {
        ROOT / "docs/openapi.json": json.dumps(_openapi(), indent=2) + "\n",
        ROOT / "reply.d.ts": _typescript(),
    }


def _json_schemas(shapes: list[type]) -> dict[str, Schema]:
    """Return the JSON Schema of each of `shapes` and of every class inside them, by name."""
    _, schemas = msgspec.json.schema_components(shapes, ref_template=_SCHEMAS + "{name}")
    for schema in schemas.values():
        del schema["title"]
    return schemas


def _answer_schemas() -> dict[str, Schema]:
    """Return the answers' schemas, closed to unknown fields, with their fields described and in declared order."""
    schemas = _json_schemas([*(route.answer for route in ROUTES), reply.Evidence, reply.Error])
    for name, schema in schemas.items():
        fields = _CLASSES[name].__annotations__
        schema["properties"] = {field: schema["properties"][field] for field in fields}
        schema["additionalProperties"] = False
        for field, description in _field_descriptions(_CLASSES[name]).items():
            schema["properties"][field]["description"] = description
    return schemas


def _field_descriptions(shape: type) -> dict[str, str]:
    """Return the docstrings of a class's fields, inherited ones too. Python keeps them only in the source."""
    [definition] = ast.parse(inspect.getsource(shape)).body
    assert isinstance(definition, ast.ClassDef)
    base = _CLASSES.get(ast.unparse(definition.bases[0]))
    descriptions = _field_descriptions(base) if base else {}
    for field, following in pairwise(definition.body):
        if isinstance(field, ast.AnnAssign) and isinstance(following, ast.Expr):
            descriptions[ast.unparse(field.target)] = " ".join(ast.literal_eval(following.value).split())
    return descriptions


def _openapi() -> Schema:
    requests = _json_schemas([route.request for route in ROUTES if route.request])
    requests["CheckRequest"]["oneOf"] = [{"required": [field]} for field in ("text", "page", "selection")]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Askance", "version": "1", "description": "reference.md says more about each field."},
        "servers": [{"url": "http://127.0.0.1:27541"}],
        "paths": {f"/v1/{route.name}": _path_item(route) for route in ROUTES},
        "components": {
            "responses": {"Refusal": {"description": "A refusal, with its cause.", **_json_body(reply.Error)}},
            "schemas": requests | _answer_schemas(),
        },
    }


def _path_item(route: Route) -> Schema:
    responses = {
        "200": {"description": "The answer.", **_json_body(route.answer)},
        "default": {"$ref": "#/components/responses/Refusal"},
    }
    if route.request is None:
        return {"get": {"summary": route.summary, "responses": responses}}
    request_body = {"required": True, **_json_body(route.request)}
    return {"post": {"summary": route.summary, "requestBody": request_body, "responses": responses}}


def _json_body(shape: type) -> Schema:
    return {"content": {"application/json": {"schema": {"$ref": _SCHEMAS + shape.__name__}}}}


def _typescript() -> str:
    answers = {route.name: {"$ref": _SCHEMAS + route.answer.__name__} for route in ROUTES if route.request}
    schemas = _answer_schemas()
    schemas["Answers"] = {"description": "What each POST route answers.", "properties": answers, "required": answers}
    parts = [
        "// What the server answers. tools/generate_api.py writes this file from server/askance/reply/.",
        f"type Field = {_typescript_type(msgspec.json.schema(reply.Field))};",
        *("\n".join(_interface(name, schema)) for name, schema in schemas.items()),
    ]
    return "\n\n".join(parts) + "\n"


def _interface(name: str, schema: Schema) -> Iterator[str]:
    """Yield the lines that declare one object."""
    yield from _comment(schema, indent="")
    yield f"interface {_TYPESCRIPT_NAMES.get(name, name)} {{"
    for field, field_schema in schema["properties"].items():
        optional = "" if field in schema["required"] else "?"
        yield from _comment(field_schema, indent="  ")
        yield f"  {field}{optional}: {_typescript_type(field_schema)};"
    yield "}"


def _comment(schema: Schema, indent: str) -> Iterator[str]:
    if "description" in schema:
        yield f"{indent}/** {' '.join(schema['description'].split())} */"


def _typescript_type(schema: Schema) -> str:
    match schema:
        case {"$ref": reference}:
            name = str(reference).removeprefix(_SCHEMAS)
            return _TYPESCRIPT_NAMES.get(name, name)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": options}:
            return " | ".join(map(_typescript_type, options))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_typescript_type, items))}]"
        case {"type": "array", "items": item}:
            item_type = _typescript_type(item)
            return f"({item_type})[]" if " | " in item_type else f"{item_type}[]"
        case {"type": "integer" | "number"}:
            return "number"
        case {"type": "string" | "boolean" | "null" as primitive}:
            return str(primitive)
    raise ValueError(f"There is no TypeScript type for the schema {schema}.")


if __name__ == "__main__":
    for path, content in generated_files().items():
        path.write_text(content, encoding="utf-8", newline="\n")
