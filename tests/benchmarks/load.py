"""The server with 100,000 fact-checks loaded: under 16 clients, beside a huge request, and through each interface."""

import json
import os
import random
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median

import askance
from askance_train.data.corpus import load_benchmark, rows

from .support import ASKANCE, post, run_quietly, running, timed

FACT_CHECKS, CHECKS, CLIENTS = 100_000, 10_000, 16


def fetch_evidence(data, scratch):
    """Fill `scratch/full` as a home. There are 27,000 real fact-checks, so claims and headlines make up the rest."""
    folder = scratch / "sources"
    (folder / "factchecks").mkdir(parents=True)
    (folder / "ratings").symlink_to(data.absolute() / "ratings")
    claims = [row for name in ("checkthat2022", "politifact2026") for row in rows(data / f"factchecks/{name}.jsonl.xz")]
    for name in ("liar2", "fakenewsnet_titles", "onion_or_not", "clickbait"):
        claims += [
            {"claim": row["title"] or row["text"], "rating": "false"}
            for row in rows(data / f"benchmarks/{name}.jsonl.xz")
        ]
    lines = (
        json.dumps(claim | {"url": f"https://checker.example/{at}"}) for at, claim in enumerate(claims[:FACT_CHECKS])
    )
    (folder / "factchecks/all.jsonl").write_text("\n".join(lines))
    os.environ["ASKANCE_HOME"] = str(scratch / "full")
    return timed(run_quietly, [ASKANCE, "update", "--from", folder])


def headlines_of(data):
    return [row["title"] for row in rows(data / "benchmarks/isot_titles.jsonl.xz") if row["label"] == "reliable"]


def mixed_requests(articles, pages, headlines):
    pages = [page for page in pages if len(page.html) < 300_000]
    for at, (article, page) in enumerate(zip(articles[:200], pages, strict=False)):
        story = {"title": article.title, "text": article.text, "url": page.url}
        yield story, "check"
        yield story | {"explain": ("shap", "none")[at % 2], "evidence": False}, "check"
        yield {"selection": f"<p>{article.text[:600]}</p>"}, "check"
        yield {"headlines": headlines[at * 20 : at * 20 + 20]}, "headlines"
        yield {"page": page.html, "url": page.url, "evidence": False}, "check"


def under_load(process, port, requests):
    def megabytes():
        return f"{process.memory_info().rss / 1e6:.0f} MB"

    time.sleep(2)
    yield ["Memory, idle", megabytes()]
    alone = [post(port, *request) for request in requests]
    yield [f"Memory after {len(requests):,} mixed checks", megabytes()]
    order = random.Random(0).choices(range(len(requests)), k=CHECKS)
    differing, levels, start = 0, [], time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as clients:
        for quarter in range(4):
            differing += sum(clients.map(lambda at: post(port, *requests[at]) != alone[at], order[quarter::4]))
            levels.append(megabytes())
        yield [f"{CHECKS:,} more from {CLIENTS} clients", f"{CHECKS / (time.perf_counter() - start):.0f} a second"]
        yield ["Replies that differ from the one given alone", str(differing)]
        yield ["Memory after each quarter of them", ", ".join(levels)]
        time.sleep(1)
        yield ["A second later", megabytes()]

        usual = median(timed(post, port, *requests[0]) for _ in range(9))
        huge, beside = clients.submit(timed, post, port, {"page": "<p>Some words stand here.</p>" * 99_000}), []
        while not huge.done():
            beside.append(timed(post, port, *requests[0]))
        yield ["A check alone", f"{usual * 1000:.0f} ms"]
        times = f"{median(beside) * 1000:.0f} ms, at worst {max(beside) * 1000:.0f} ms"
        yield [f"The same, beside a page of 99,000 paragraphs that takes {huge.result():.1f} s", times]


def through_each_interface(port, articles, pages, headlines, scratch):
    words = " ".join(article.text for article in articles[1000:1400]).split()
    pages = sorted((page.html for page in pages if page.kind == "article"), key=len)
    middle = len(pages) // 2

    def texts(size, **more):
        return [{"text": " ".join(words[at * size : at * size + size])} | more for at in range(7)]

    def python(body):
        if "headlines" in body:
            return askance.check_headlines(body["headlines"])
        return askance.check_page(**body) if "page" in body else askance.check(**body)

    def command_line(body):
        path = scratch / ("story.html" if "page" in body else "story.jsonl")
        path.write_text(body.get("page") or json.dumps(body), encoding="utf-8")
        return partial(run_quietly, [ASKANCE, "check", "--json", *["--no-evidence"] * ("evidence" in body), path])

    jobs = {
        "Verdict, highlights and signals, 200 words": texts(200, evidence=False),
        "The same, 5,000 words": texts(5000, evidence=False),
        "With ratings and fact-checks, 200 words": texts(200, url="https://unrated-site.org/"),
        "With ratings and fact-checks, 5,000 words": texts(5000, url="https://unrated-site.org/"),
        "A whole saved page, of median size": [
            {"page": page, "evidence": False} for page in pages[middle : middle + 7]
        ],
        "One of the seven largest": [{"page": page, "evidence": False} for page in pages[-7:]],
        **{f"{n:,} headlines": [{"headlines": headlines[at * n : at * n + n]} for at in range(7)] for n in (200, 2000)},
    }
    for name, bodies in jobs.items():
        route = "headlines" if "headlines" in bodies[0] else "check"
        times = [
            median(timed(python, body) for body in bodies),
            median(timed(post, port, body, route) for body in bodies),
        ]
        times += [median(timed(command_line(body)) for body in bodies[:3])] if route == "check" else []
        yield [name, *(f"{seconds * 1000:,.1f} ms" for seconds in times), *["–"] * (3 - len(times))]


def load_tables(data, pages, scratch):
    """Run `fetch_evidence` first."""
    articles, headlines = load_benchmark(data, "isot_articles"), headlines_of(data)
    with running([ASKANCE, "serve", "--port"], {"text": ""}, scratch / "full") as (process, port, _):
        yield ["Load", "Result"], list(under_load(process, port, list(mixed_requests(articles, pages, headlines))))
        yield (
            ["Median time", "Python", "HTTP", "Command line"],
            list(through_each_interface(port, articles, pages, headlines, scratch)),
        )
