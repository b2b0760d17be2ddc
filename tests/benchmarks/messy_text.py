"""Count the warnings that come or go when corpus articles are laid out as people paste them."""

import random
import textwrap

from askance.checker import VERDICT_ONLY, Checker
from askance.inputs.headline import split_headline
from askance_train.data.corpus import load_corpus

SAMPLE = slice(4, None, 18)  # the rules were written on every ninth article, counting from the first


def wrapped(text, width, indent="", line_end="\n"):
    lines = (textwrap.wrap(one, width, initial_indent=indent, subsequent_indent=indent) for one in text.split("\n"))
    return line_end.join(map(line_end.join, lines))


def with_stray_quote(text, pick):
    words = text.split(" ")
    place = pick.randrange(len(words))
    words[place] = "“" + words[place]
    return " ".join(words)


LAYOUTS = {
    "Wrapped": lambda text, pick: wrapped(text, pick.randint(30, 120)),
    "Wrapped and indented": lambda text, pick: wrapped(text, pick.randint(30, 120), indent="    "),
    "Wrapped and double-spaced": lambda text, pick: wrapped(text, pick.randint(30, 120), line_end="\n\n"),
    "One stray opening quote mark": with_stray_quote,
    "Cyrillic о for every o": lambda text, _: text.replace("o", "о"),
}


def messy_text_table(data):
    checker, pick = Checker(), random.Random(0)
    articles = load_corpus(data)[SAMPLE]

    def is_flagged(title, text):
        return checker.check(text, title, extras=VERDICT_ONLY)["verdict"] == "unreliable"

    def as_file(article):
        return f"{article.title}\n\n{article.text}"

    clean = [(is_flagged(one.title, one.text), is_flagged(*split_headline(as_file(one)))) for one in articles]
    rows = []
    for name, change in LAYOUTS.items():
        in_body = in_file = 0
        for article, (body_flagged, file_flagged) in zip(articles, clean, strict=True):
            in_body += is_flagged(article.title, change(article.text, pick)) != body_flagged
            in_file += is_flagged(*split_headline(change(as_file(article), pick))) != file_flagged
        rows.append([name, *(f"{count} ({count / len(articles):.2%})" for count in (in_body, in_file))])
    return [f"Warnings gained or lost, of {len(articles):,}", "The body changed", "A whole text file changed"], rows
