"""`askance site`, against sites on loopback. A made-up resolver stands in for the internet, which is never reached."""

import json
import os
import socket
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from html import escape
from pathlib import Path

import pytest

from askance.errors import AskanceError
from askance.site import visit
from askance.site.addresses import is_public
from askance.site.crawl import gather
from askance.site.fetch import MAX_PAGE_BYTES
from askance.site.sample import Sample
from askance.site.scope import scope_of
from askance_train.data.corpus import rows
from made_up_sites import HTML, RANTS, REPORTS, front_page, pages_of, redirect, site_with
from support import DATA, EVIDENCE, FALSE_CLAIM, needs_data, news_page, run

PUBLIC = "1.2.3.4"
"""Stands for an address on the internet. `made_up_network` connects to loopback in its place."""


@pytest.fixture(autouse=True)
def no_proxy_settings(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


def check(url):
    """Return the answer, and why each page that failed did, by its path."""
    scope = scope_of(url)
    sample = Sample(scope, evidence=False)
    unread = gather(sample, scope, url, lambda: None)
    return sample.answer(), {"/" + page.url.split("/", 3)[3]: page.reason for page in unread}


def rss(addresses):
    items = "".join(f"<item><title>A</title><link>{address}</link></item>" for address in addresses)
    feed = f'<?xml version="1.0"?><rss version="2.0"><channel>{items}</channel></rss>'
    return 200, feed.encode(), {"Content-Type": "application/rss+xml"}


def test_the_command_shows_the_count_the_plot_and_each_article_with_its_false_claim():
    run("update", "--from", EVIDENCE)
    asserted = FALSE_CLAIM.replace(", the mayor said", "")
    first = {"title": "Clear \x1b[2J the screen with this headline", "text": f"{RANTS[0]['text']}\n\n{asserted}"}
    with site_with(pages_of([first, *RANTS[1:6], *REPORTS])) as site, site_with({}) as proxy:
        done = run("site", site.url, http_proxy=proxy.url)
    assert (done.returncode, done.stderr, proxy.requests) == (0, "", [])
    assert "6 of 8 articles read like unreliable sources" in done.stdout
    assert "| These articles" in done.stdout
    assert done.stdout.count("The checked claim: “Drinking seawater") == 1
    assert "\x1b" not in done.stdout
    stories = [f"/story/{number}" for number in range(8)]
    assert all(f"<{site.url}{path}>" in done.stdout for path in stories)
    assert (site.paths()[:2], sorted(site.paths()[2:])) == (["/robots.txt", "/"], stories)


def test_a_site_that_needs_scripts_has_too_few_articles():
    with site_with({"/": "<div id=app></div><script src=/app.js></script>"}) as site:
        answer = json.loads(run("site", site.url, "--json").stdout)
    assert (answer["verdict"], answer["reason"], answer["unread"]) == ("none", "too_few", [])
    assert "/app.js" not in site.paths()


@pytest.mark.parametrize("url", ["file:///etc/hostname", "ftp://127.0.0.1/", "http://me:pw@127.0.0.1/", "http://:1"])
def test_only_a_plain_web_address_is_taken(url):
    done = run("site", url)
    assert (done.returncode, done.stdout) == (1, "")
    assert "must be an http or https one" in done.stderr


@pytest.mark.parametrize("way", ["named in the page", "at the usual address", "named by the reader"])
def test_a_feed_leads_to_the_articles(way):
    path = "/feed" if way == "at the usual address" else "/posts.atom"
    head = f'<link rel="alternate" type="application/rss+xml" href="{path}">' if way == "named in the page" else ""
    pages = pages_of(RANTS) | {"/": front_page([], head), path: rss(f"/story/{number}" for number in range(10))}
    with site_with(pages) as site:
        answer, _ = check(site.url + (path if way == "named by the reader" else ""))
    assert answer["label"] == "8 of 8 articles read like unreliable sources"


def test_robots_txt_is_obeyed_on_every_hop():
    rules = b"User-agent: *\nDisallow: /\n\nUser-agent: askance\nDisallow: /*/1$\nDisallow: /private\nCrawl-delay: 0.1"
    pages = pages_of(RANTS[:6]) | {"/robots.txt": (200, rules), "/story/2": redirect("/private/2")}
    with site_with(pages) as site:
        started = time.monotonic()
        answer, unread = check(site.url)
    assert time.monotonic() - started > 0.1 * (len(site.requests) - 2)
    assert unread == dict.fromkeys(["/story/1", "/story/2"], "the site's robots.txt forbids it")
    assert not {"/story/1", "/private/2"} & {*site.paths()}
    assert answer["label"].startswith("4 of 4")


@pytest.mark.parametrize("robots", [(200, b"User-agent: *\nDisallow: /"), (503, b"")])
def test_a_site_whose_robots_txt_forbids_or_fails_is_not_opened(robots):
    with site_with(pages_of(RANTS) | {"/robots.txt": robots}) as site, pytest.raises(AskanceError, match="robots"):
        check(site.url)
    assert site.paths() == ["/robots.txt"]


def test_broken_pages_are_named_and_made_up_for():
    broken = {
        "/story/0": (500, b""),
        "/story/1": (200, b"<p>" * (MAX_PAGE_BYTES // 2), HTML),
        "/story/2": (200, b"<p>Half", HTML | {"Content-Length": 999}),
        "/story/3": redirect("/story/3"),
    }
    with site_with(pages_of([*RANTS[:4], *REPORTS]) | broken) as site:
        answer, unread = check(site.url)
    assert answer["label"] == "8 of 8 articles read like reliable sources"
    assert list(unread.values()) == [
        "the site answered with status 500",
        "it is over the limit of 5 MB",
        "it was cut short",
        "it redirects too many times",
    ]


def test_no_more_than_twelve_pages_are_tried():
    with site_with(pages_of([RANTS[0]] * 30)) as site:
        answer, _ = check(site.url)
    assert (answer["reason"], len(answer["articles"]), len(site.requests)) == ("too_few", 12, 14)


@contextmanager
def dripping(opening):
    """Yield the address of a server that sends `opening`, and then a byte now and then for ever."""

    def drip(listener):
        with suppress(OSError), listener.accept()[0] as connection:
            connection.sendall(opening)
            while True:
                connection.sendall(b"x")
                time.sleep(0.05)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=drip, args=[listener], daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.mark.parametrize("opening", [b"HTTP/1.0 200 OK\r\nSlow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_an_answer_that_never_ends_is_cut_off(opening, monkeypatch):
    monkeypatch.setattr(visit, "PAGE_SECONDS", 0.4)
    with dripping(opening) as url, pytest.raises(AskanceError, match="it took too long"):
        check(url)


def test_a_slow_page_does_not_cost_the_others(monkeypatch):
    monkeypatch.setattr(visit, "PAGE_SECONDS", 2)
    released = threading.Event()
    with site_with(pages_of(RANTS) | {"/story/0": lambda: released.wait(30) and ""}) as site:
        answer, unread = check(site.url)
        released.set()
    assert (answer["label"][:6], unread) == ("8 of 8", {"/story/0": "it took too long"})


def test_no_link_feed_or_redirect_leaves_the_site():
    with site_with(pages_of(RANTS)) as other:
        elsewhere = f"{other.url}/story/0"
        head = f'<link rel="alternate" type="application/rss+xml" href="{other.url}/feed">'
        pages = {
            "/@alice/": front_page([elsewhere, "/@bob/a", "a", "b", "c"], head),
            "/@alice/feed": rss([elsewhere]),
            "/@alice/a": redirect(elsewhere),
            "/@alice/b": redirect("/@bob/a"),
            "/@alice/c": redirect("file:///etc/hostname"),
        }
        with site_with(pages) as site:
            _, unread = check(f"{site.url}/@alice/")
    assert (other.requests, "/@bob/a" in site.paths()) == ([], False)
    assert [reason.startswith("it leads off the site") for reason in unread.values()] == [True] * 3


def test_a_page_is_decoded_as_it_declares():
    article = {**REPORTS[0], "title": "The café’s “last” day of trading"}
    page = 200, news_page(article).encode("cp1252", "replace"), {"Content-Type": "text/html; charset=windows-1252"}
    with site_with(pages_of([article]) | {"/story/0": page}) as site:
        assert check(site.url)[0]["articles"][0]["title"] == article["title"]


@pytest.fixture
def made_up_network(monkeypatch):
    """Return a function that sets what names resolve to, and which loopback server stands in for each address."""

    def set_up(resolve, servers):
        def getaddrinfo(host, *_, **__):
            return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (address, 0)) for address in resolve(host)]

        def create_connection(address, *_):
            connection = socket.socket()
            connection.connect(servers[address[0]].server_address)
            return connection

        monkeypatch.setattr(socket, "getaddrinfo", getaddrinfo)
        monkeypatch.setattr(socket, "create_connection", create_connection)

    return set_up


def test_a_public_site_cannot_lead_to_a_private_address(made_up_network):
    inner = "http://inner.bugle.com/story/0"
    pages = pages_of(RANTS[:4]) | {"/": front_page([inner, "/away", "/story/1"]), "/away": redirect(inner)}
    names = {"bugle.com": ["127.0.0.1", PUBLIC], "inner.bugle.com": ["127.0.0.1"]}
    with site_with(pages) as public, site_with(pages_of(RANTS)) as private:
        made_up_network(names.get, {PUBLIC: public, "127.0.0.1": private})
        answer, unread = check("http://bugle.com")
    assert (len(answer["articles"]), private.requests) == (1, [])
    assert ["leads to a private address" in reason for reason in unread.values()] == [True, True]


def test_a_name_that_turns_private_is_not_followed_there(made_up_network):
    with site_with(pages_of(RANTS)) as public, site_with(pages_of(RANTS)) as private:
        made_up_network(
            lambda _: ["127.0.0.1" if "/" in public.paths() else PUBLIC], {PUBLIC: public, "127.0.0.1": private}
        )
        answer, unread = check("http://bugle.com")
    assert (answer["reason"], private.requests) == ("too_few", [])
    assert set(unread.values()) == {"bugle.com leads to a private address"}


def test_a_public_site_is_reached_through_the_readers_proxy(made_up_network, monkeypatch):
    monkeypatch.setenv("http_proxy", "http://127.0.0.1:1")
    with site_with({f"http://bugle.com{path}": page for path, page in pages_of(RANTS).items()}) as proxy:
        made_up_network(lambda _: [PUBLIC], {"127.0.0.1": proxy})
        assert check("http://bugle.com")[0]["verdict"] == "unreliable"


def test_a_platforms_robots_txt_may_redirect_to_www(made_up_network):
    answers = iter([redirect("http://www.medium.com/robots.txt"), (200, b"User-agent: *\nDisallow: /*/0")])
    with site_with(pages_of(RANTS, "/@alice") | {"/robots.txt": lambda: next(answers)}) as platform:
        made_up_network(lambda _: [PUBLIC], {PUBLIC: platform})
        answer, unread = check("http://medium.com/@alice")
    assert (answer["name"], answer["label"][:6], list(unread)) == ("medium.com/@alice", "8 of 8", ["/@alice/story/0"])


def test_which_addresses_are_public():
    private = "127.0.0.1 10.0.0.1 192.168.1.1 169.254.0.1 100.64.0.1 0.0.0.0 224.0.0.1 :: ::1 fe80::1%eth0 fd00::1"
    disguised = "::ffff:127.0.0.1 64:ff9b::10.0.0.1 2002:a00:1:: fec0::1"
    assert list(filter(is_public, f"{private} {disguised}".split())) == []
    assert all(map(is_public, [PUBLIC, f"64:ff9b::{PUBLIC}", "2a00::1"]))


@needs_data
@pytest.mark.parametrize("label", ["unreliable", "reliable"])
def test_a_publishers_real_articles_come_through_their_pages(label):
    """This tries the fetching and the extraction. It does not measure the verdict, as the model knows these texts."""
    found = [row for row in rows(Path(DATA, "articles/recovery.jsonl.xz")) if row["label"] == label]
    [(largest, _)] = Counter(row["publisher"] for row in found).most_common(1)
    theirs = [row for row in found if row["publisher"] == largest]
    with site_with(pages_of([{name: escape(row[name]) for name in ("title", "text")} for row in theirs])) as site:
        answer, _ = check(site.url)
    assert (answer["verdict"], " of 8 " in answer["label"]) == (label, True)
