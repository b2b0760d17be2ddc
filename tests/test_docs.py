"""The docs say what the product does."""

import json
import re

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
