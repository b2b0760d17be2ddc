"""The docs say what the product does."""

import json
import re
import runpy

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from askance.checker import checker_for
from askance.cli.main import askance as commands
from askance.evidence.update.background import Updater
from askance.web.app import create_app
from support import ALARMING, EVIDENCE, FALSE_CLAIM, ROOT, news_page, run, serving

SPEC = json.loads((ROOT / "docs/openapi.json").read_bytes())
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), ROOT / "model_artifacts/article/MODEL_CARD.md"]


def conform(value, content):
    Draft202012Validator(
        content["content"]["application/json"]["schema"] | {"components": SPEC["components"]}
    ).validate(value)


def names_inside(schema):
    """Yield the fields of the objects that a value can be or hold, and the fixed values that it can take."""
    if "$ref" in schema:
        schema = SPEC["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    yield from filter(None, schema.get("enum", []))
    yield from schema.get("properties", {})
    for inner in (*schema.get("anyOf", []), *schema.get("properties", {}).values(), schema.get("items")):
        if inner:
            yield from names_inside(inner)


def test_the_openapi_file_and_the_extensions_types_are_as_generated():
    generated = runpy.run_path(ROOT / "tools/generate_api.py")["generated_files"]()
    assert {path.name for path in generated} == {"openapi.json", "reply.d.ts"}
    for path, content in generated.items():
        assert path.read_text(encoding="utf-8") == content, "Run `python tools/generate_api.py`."


def test_the_reference_names_every_field_and_every_fixed_value_of_the_reply():
    reference = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    section = reference.partition("\n## The reply\n")[2].partition("\n## ")[0]
    rows = [row for row in section.splitlines() if row.startswith("| `")]
    missing = {}
    for field, schema in SPEC["components"]["schemas"]["Reply"]["properties"].items():
        row = next((row for row in rows if f"`{field}`" in row.split("|")[1]), "")
        named = re.findall(r"\w+", " ".join(re.findall(r"`[^`]+`", row)))
        # What a span's `field` can be is said once, and not in every row that has spans.
        missing[field] = {field, *(name for name in names_inside(schema) if name != "title")}.difference(named)
    assert {field: names for field, names in missing.items() if names} == {}


def test_the_openapi_file_is_valid_and_lists_every_public_route(tmp_path):
    validate(SPEC)
    rules = create_app(checker_for(), tmp_path, Updater(), []).url_map.iter_rules()
    served = {(rule.rule, method.lower()) for rule in rules for method in rule.methods & {"GET", "POST"}}
    assert {(path, method) for path, methods in SPEC["paths"].items() for method in methods} == {
        route for route in served if route[0].startswith("/v1/")
    }


def test_the_server_answers_as_the_openapi_file_says(tmp_path):
    run("update", "--from", EVIDENCE, ASKANCE_HOME=tmp_path)
    story = {"title": ALARMING["title"], "text": f"{ALARMING['text']}\n\n{FALSE_CLAIM}"}
    url = {"url": "https://daily-alarm.com/2026/the-truth-about-your-water"}
    requests = [
        *(("/v1/check", body) for body in (story | url, {"page": news_page(story)} | url, {"selection": "<p>Short"})),
        ("/v1/headlines", {"headlines": [story["title"], ""]}),
        ("/v1/evidence", story | url),
        ("/v1/ask", story),
    ]
    with serving(tmp_path) as server:
        conform(
            json.loads(server.request("GET", "/v1/health")[2]), SPEC["paths"]["/v1/health"]["get"]["responses"]["200"]
        )
        conform(server.check({})[1], SPEC["components"]["responses"]["Refusal"])
        for path, body in requests:
            conform(body, SPEC["paths"][path]["post"]["requestBody"])
            conform(server.post(path, body)[1], SPEC["paths"][path]["post"]["responses"]["200"])


def test_every_command_and_option_is_in_the_docs():
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    for name, command in commands.commands.items():
        wanted = [f"askance {name}", *(option.opts[0] for option in command.params if option.opts[0].startswith("--"))]
        assert [part for part in wanted if part not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
