"""A whole data folder, made up and tiny, from which `askance build` can fit every weight."""

import gzip
import json
import lzma
import random
import zlib

import made_up_claims
from made_up_rows import NOUNS, story
from support import SOBER_TEXTS, news_page

SATIRE_SENTENCE = "Area man reportedly stared at the {} all day, sources confirmed."
HEADLINES = {"real": "Council to repair the {} this year", "fake": "You will never believe the wicked {} lie!"}


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(lzma.compress("".join(json.dumps(row) + "\n" for row in rows).encode(), preset=0))


def _corpus_row(title, text, label, publisher_number, year="2024"):
    return {
        "id": f"{label}-{zlib.crc32(text.encode())}",
        "title": title,
        "text": text,
        "label": label,
        "label_basis": "publisher",
        "publisher": f"{label}{publisher_number}.example",
        "fold": publisher_number % 5,
        "collection": "made-up",
        "date": f"{year}-01-01",
        "lean": None,
        "topic": None,
    }


def _corpus():
    """Each story has a paragraph of sober prose, so that the lexicon gets the common words of English."""
    pick = random.Random(0)
    paragraphs = [paragraph for row in SOBER_TEXTS[:8] for paragraph in row["text"].split("\n\n")]
    kinds = {"reliable": "real", "unreliable": "fake", "satire": "either"}
    for number in range(300):
        label = ("reliable", "unreliable")[number % 2] if number % 15 else "satire"
        noun = pick.choice(NOUNS)
        ending = SATIRE_SENTENCE.format(noun) if label == "satire" else "Thank you for reading our paper."
        text = f"{story(kinds[label], number)}\n\n{pick.choice(paragraphs)}\n\n{ending}"
        yield _corpus_row(HEADLINES.get(kinds[label], "Man sees a {}").format(noun), text, label, number // 2 % 10)
    for number, near_miss in enumerate(made_up_claims.articles()):
        text = f"{near_miss.text} {story(kinds[near_miss.label], number)}"
        yield _corpus_row(near_miss.title, text, near_miss.label, number % 10, near_miss.year)


def _write_pages(folder):
    folder.mkdir(parents=True)
    truth = {}
    for number, row in enumerate(SOBER_TEXTS[:30]):
        links = "".join(f"<li><a href='/{at}'>{other['title']}</a></li>" for at, other in enumerate(SOBER_TEXTS[:20]))
        kind, page = ("article", news_page(row)) if number % 3 else ("front", f"<title>News</title><ul>{links}</ul>")
        (folder / f"{number}.html.gz").write_bytes(gzip.compress(page.encode()))
        truth[number] = {"url": f"https://site{number}.com/", "kind": kind, "language": "en", "body": row["text"]}
    (folder / "truth.json").write_text(json.dumps(truth))


def _write_labelled_sets(folder):
    sentences = [(kind, story(kind, number, 1)) for number in range(24) for kind in ("real", "fake")]

    def loaded_words(text, kind):
        return [(text.index(word), text.index(word) + len(word), kind) for word in ("wicked", "hiding") if word in text]

    write_rows(
        folder / "spans/babe.jsonl.xz",
        (
            {"text": text, "spans": loaded_words(text, "Biased_Word"), "opinion": None, "outlet": f"outlet {at % 7}"}
            for at, (_, text) in enumerate(sentences)
        ),
    )
    write_rows(
        folder / "spans/ptc.jsonl.xz",
        ({"text": text, "spans": loaded_words(text, "Loaded_Language")} for _, text in sentences),
    )
    write_rows(
        folder / "spans/subjectivity.jsonl.xz",
        (
            {"text": text, "label": "SUBJ" if kind == "fake" else "OBJ", "split": split}
            for kind, text in sentences
            for split in ("train", "dev")
        ),
    )
    write_rows(
        folder / "benchmarks/clickbait.jsonl.xz",
        (
            {"title": headline.format(noun), "raw_label": "clickbait" if kind == "fake" else "news"}
            for noun in NOUNS
            for kind, headline in HEADLINES.items()
        ),
    )

    def stances(at):
        own, other = SOBER_TEXTS[at]["title"], SOBER_TEXTS[at + 1]["title"]
        return [{"headline": own, "stance": "agree"}, {"headline": other, "stance": "unrelated"}]

    write_rows(
        folder / "benchmarks/fnc1.jsonl.xz",
        (
            {"text": SOBER_TEXTS[at]["text"], "split": split, "extra": {"pairs": stances(at)}}
            for at in range(12)
            for split in ("train", "test")
        ),
    )


def write_data_folder(folder):
    write_rows(folder / "articles/made-up.jsonl.xz", _corpus())
    (folder / "ratings").mkdir()
    (folder / "ratings/lin2023.csv").write_text("domain,pc1\nreliable0.example,0.9\n")
    _write_pages(folder / "pages/made-up")
    _write_labelled_sets(folder)
    made_up_claims.write_fact_checks(folder)
    return folder
