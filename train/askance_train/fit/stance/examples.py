"""The stance model's training examples: labelled passages, and sentences made from claims."""

import random
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from askance.evidence.fact_checks.myths import Myth, shipped_myths
from askance.evidence.fact_checks.stance import Relation
from askance.inputs.row import Fields
from askance_train.data import fact_checks
from askance_train.data.fact_checks import STANCE_FOLDER, Text

_SEED = 0
_RELATION_OF_SIGN: dict[str, Relation] = {"+": "asserts", "-": "denies", "=": "unrelated"}
_FRAMED_RELATIONS: tuple[Relation, ...] = ("asserts", "asserts", "denies", "mentions", "mentions")
_REPEATS_OF_RELATED_PASSAGES = 2  # they are few, and the only examples in real prose
_FRAMED_WORDINGS_PER_MYTH = 4
_CONFUSABLE_WORDINGS_PER_MYTH = 2
_FRAMED_FACT_CHECKS = 500
_ALTERED_FACT_CHECKS = 450
_HEADLINES_OF_EACH_KIND = 160
_PARTIAL_FACT_CHECKS = 550
_CONTEXTS_PER_MYTH = 3
_SHORTEST_CLAIM_TO_CUT = 12  # in words
_LONGEST_CLAIM = 200
_WORD = re.compile(r"[A-Za-z]{4,}")
_NUMBER = re.compile(r"\b\d+\b(?<!COVID-19)")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+(?: [A-Z][a-z]+)*")


class Example(NamedTuple):
    """What a passage does with a claim."""

    passage: str
    claim: str
    relation: Relation


class _Framer:
    """Puts claims into the frames of frames.toml, at random."""

    def __init__(self, claims: Sequence[str], generator: random.Random) -> None:
        self._frames = tomllib.loads((STANCE_FOLDER / "frames.toml").read_text(encoding="utf-8"))
        self._generator = generator
        self._common_words = {word for claim in claims for word in claim.split() if word.islower()}

    def frame(self, sentence: str, kind: str) -> str:
        """Return `sentence` in one of the frames of a kind, such as a relation."""
        capitalised = sentence.rstrip(".")
        is_common_word = capitalised.split()[0].lower() in self._common_words
        inside = capitalised[0].lower() + capitalised[1:] if is_common_word else capitalised
        who = self._generator.choice(self._frames["speakers"])
        frame: str = self._generator.choice(self._frames[kind])
        return frame.format(claim=inside, Claim=capitalised, who=who, Who=who[0].upper() + who[1:])

    def example(self, sentence: str, claim: str) -> Example:
        """Return an example with a random stance, from a sentence that asserts `claim`."""
        relation = self._generator.choice(_FRAMED_RELATIONS)
        return Example(self.frame(sentence, relation), claim, relation)

    def near_miss(self, sentence: str, claim: str) -> Example:
        """Return an example in a random frame, from a sentence that does not take up `claim`."""
        return self.example(sentence, claim)._replace(relation="unrelated")


def _written_sentences(myths: Mapping[str, Myth]) -> Iterator[tuple[Myth, str, Relation]]:
    myth = None
    for line in (STANCE_FOLDER / "sentences.txt").read_text(encoding="utf-8").splitlines():
        sign, _, sentence = line.partition(" ")
        if sign in _RELATION_OF_SIGN and myth:
            yield myth, sentence, _RELATION_OF_SIGN[sign]
        elif sign != "#":
            myth = myths.get(line)


def _from_myths(myths: Mapping[str, Myth], framer: _Framer, generator: random.Random) -> Iterator[Example]:
    for myth, sentence, relation in _written_sentences(myths):
        yield Example(sentence, myth.claim, relation)
        if relation == "asserts":
            yield framer.example(sentence, myth.claim)
        else:
            yield Example(sentence, generator.choice(myth.wordings), relation)

    words_of = {myth.id: set(_WORD.findall(myth.claim.lower())) for myth in myths.values()}
    for myth in myths.values():
        for wording in generator.choices([myth.claim, *myth.wordings], k=_FRAMED_WORDINGS_PER_MYTH):
            yield framer.example(wording, myth.claim)
        for denial in myth.denials:
            yield Example(denial, generator.choice([myth.claim, myth.claim, *myth.wordings]), "denies")
        others = [other for other in myths.values() if other is not myth]
        others.sort(key=lambda other: -len(words_of[other.id] & words_of[myth.id]))
        for other in others[:_CONFUSABLE_WORDINGS_PER_MYTH]:
            yield framer.near_miss(generator.choice([other.claim, *other.wordings, other.known]), myth.claim)


def _in_context(myths: Mapping[str, Myth], framer: _Framer, generator: random.Random) -> Iterator[Example]:
    """Yield myths that the next sentence corrects or bears out, and myths that answer a denial."""
    for myth in myths.values():
        wording, another_wording = generator.sample([myth.claim, *myth.wordings], 2)
        denial = generator.choice(myth.denials)
        examples = [
            Example(f"{wording} {myth.known}", myth.claim, "denies"),
            Example(f"{another_wording} {framer.frame(denial, 'corrects')}", myth.claim, "denies"),
            Example(myth.known, myth.claim, "denies"),
            Example(f"{wording} {another_wording}", myth.claim, "asserts"),
            Example(f"{framer.frame(denial, 'dismisses')} {wording}", myth.claim, "asserts"),
            Example(f"{wording} {framer.frame(denial, 'dismisses')}", myth.claim, "asserts"),
        ]
        yield from generator.sample(examples, _CONTEXTS_PER_MYTH)


def _altered(claim: str, names: Sequence[str], generator: random.Random) -> str:
    """Return `claim` with another number in place of its first, or if it has none, another name."""
    if number := _NUMBER.search(claim):
        return claim[: number.start()] + str(int(number[0]) * generator.randint(2, 5) + 1) + claim[number.end() :]
    return _NAME.sub(generator.choice(names), claim, count=1)


def _half_of(claim: str, other_claim: str, generator: random.Random) -> str:
    """Return one half of `claim`, joined to the other half of `other_claim`. Part of a claim is not the claim."""
    first, second = generator.sample([claim.split(), other_claim.split()], 2)
    return " ".join(first[: len(first) // 2] + second[len(second) // 2 :])


def _from_fact_checks(rows: Sequence[Fields], framer: _Framer, generator: random.Random) -> Iterator[Example]:
    def sample(population: Sequence[Fields], count: int) -> list[Fields]:
        return generator.sample(population, min(count, len(population)))

    sentences = [row for row in rows if row["checker"] == "Snopes" and row["claim"].endswith(".")]
    for row in sample(sentences, _FRAMED_FACT_CHECKS):
        yield framer.example(row["claim"], row["claim"])
    names = [name for row in sentences for name in _NAME.findall(row["claim"])]
    for row in sample(sentences, _ALTERED_FACT_CHECKS):
        if names and (altered := _altered(row["claim"], names, generator)) != row["claim"]:
            yield Example(framer.frame(altered, "asserts"), row["claim"], "unrelated")
    long_sentences = [row for row in sentences if len(row["claim"].split()) >= _SHORTEST_CLAIM_TO_CUT]
    for row in sample(long_sentences, _PARTIAL_FACT_CHECKS):
        yield Example(
            _half_of(row["claim"], generator.choice(sentences)["claim"], generator), row["claim"], "unrelated"
        )

    headed = [row for row in rows if row.get("title")]
    for row in sample([row for row in headed if row["title"].endswith("?")], _HEADLINES_OF_EACH_KIND):
        yield Example(row["title"], row["claim"], "mentions")
    for row in sample([row for row in headed if row["title"].startswith("No, ")], _HEADLINES_OF_EACH_KIND):
        yield Example(row["title"], row["claim"], "denies")


def _from_labels(
    articles: Sequence[Text], claims: Mapping[str, str], myths: Mapping[str, Myth], generator: random.Random
) -> Iterator[Example]:
    article_of = {article.id: article for article in articles}
    for label in fact_checks.load_labelled_passages():
        if label.article not in article_of or fact_checks.is_kept_from_stance_model(label.article):
            continue
        claim = myths[label.claim].claim if label.claim in myths else claims.get(label.claim)
        if claim:
            example = Example(label.words_in(article_of[label.article]), claim, label.relation)
            yield from [example] * (1 if label.relation == "unrelated" else _REPEATS_OF_RELATED_PASSAGES)


def load_examples(data: Path, articles: Sequence[Text]) -> list[Example]:
    """Return the training examples, which are the same in every run. `articles` is the corpus."""
    generator = random.Random(_SEED)
    myths = {myth.id: myth for myth in shipped_myths()}
    copies = fact_checks.load_fact_checks(data)
    claims = {identifier: " ".join(rows[0]["claim"].split()) for identifier, rows in copies.items()}
    framer = _Framer(list(claims.values()), generator)
    # The claims of the articles that the matcher is measured on are never shown to the stance model.
    measured_tables = ("misinfotext-pairs", "veritas")
    measured = {gold for name in measured_tables for text in fact_checks.load_queries(data, name) for gold in text.gold}
    rows = [rows[0] for one, rows in copies.items() if one not in measured and 0 < len(claims[one]) <= _LONGEST_CLAIM]
    examples = [
        *_from_labels(articles, claims, myths, generator),
        *_from_myths(myths, framer, generator),
        *_from_fact_checks(rows, framer, generator),
        *_in_context(myths, framer, generator),
    ]
    measured_claims = {claims[gold] for gold in measured}
    return [example for example in examples if example.claim not in measured_claims]
