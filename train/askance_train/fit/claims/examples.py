"""The texts that the claim matcher is fitted on, with their candidates and what is known of each."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, cast

from askance.evidence.fact_checks.article import Article
from askance.evidence.fact_checks.candidates import Candidate, Retriever
from askance.evidence.fact_checks.myths import shipped_myths
from askance.evidence.fact_checks.stance import Relation
from askance.evidence.fact_checks.stemmed_text import letters_and_digits
from askance.inputs.row import Fields
from askance_train.data import fact_checks
from askance_train.data.claims import Collection
from askance_train.data.fact_checks import STANCE_FOLDER, Text

ORDINARY = "ordinary"
"""The source of reliable news, where a candidate is taken to be wrong unless it is labelled."""
SHORT = "short"
"""The same for headlines of reliable news, each by itself, which stand for a reader's short texts."""
CROSS_VALIDATED = "misinfotext-pairs"
_ORDINARY_ARTICLES = 1500
_SHORT_TEXTS = 1200
_PAIRED_TABLES = {CROSS_VALIDATED: (), "coaid-pairs": (), "checkthat2022": ("dev",)}


class Labelled(NamedTuple):
    """A text, with what it does with some claims."""

    text: Text
    source: str
    relations: dict[str, Relation]
    """Under each claim's letters and digits."""
    is_new_to_stance_model: bool = True


class Example(NamedTuple):
    """A labelled text, as one mode of matching sees it."""

    labelled: Labelled
    article: Article
    candidates: list[Candidate]

    @property
    def is_ordinary(self) -> bool:
        """Whether it is from the sample of reliable news."""
        return self.labelled.source == ORDINARY

    def relation(self, candidate: Candidate) -> Relation | None:
        """Return what the text does with a candidate, or None if that is not known."""
        unlabelled: Relation | None = "unrelated" if self.labelled.source in (ORDINARY, SHORT) else None
        return self.labelled.relations.get(letters_and_digits(candidate.statement), unlabelled)


def wordings_by_id(copies: Mapping[str, Sequence[Fields]]) -> dict[str, set[str]]:
    """Return the letters and digits of each myth's claim, and of each copy of each fact-check's."""
    wordings = {one: {letters_and_digits(row["claim"]) for row in rows} for one, rows in copies.items()}
    return wordings | {myth.id: {letters_and_digits(myth.claim)} for myth in shipped_myths()}


def _written_articles(wordings: Mapping[str, set[str]]) -> Iterator[Labelled]:
    for line in (STANCE_FOLDER / "articles.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            myth, relation, title, body = line.split("|")
            relations = dict.fromkeys(wordings[myth], cast("Relation", relation))
            yield Labelled(Text(title, title, body), "written", relations)


def _corpus_articles(articles: Sequence[Text], wordings: Mapping[str, set[str]]) -> Iterator[Labelled]:
    relations: defaultdict[str, dict[str, Relation]] = defaultdict(dict)
    # Where an article has several passages on one claim, the first of these relations stands for it.
    precedence = ("asserts", "denies", "mentions", "unrelated")
    for label in sorted(fact_checks.load_labelled_passages(), key=lambda label: precedence.index(label.relation)):
        for wording in wordings.get(label.claim, ()):
            relations[label.article].setdefault(wording, label.relation)

    recent = [article for article in articles if article.is_recent and not article.is_for_reporting]
    reliable = [article for article in recent if article.kind == "reliable"]
    unlabelled_headlines = [one for one in reliable if one.title and one.id not in relations]
    for article in unlabelled_headlines[-_SHORT_TEXTS:]:
        yield Labelled(Text(article.id, "", article.title), SHORT, {})
    ordinary = {article.id for article in reliable[:_ORDINARY_ARTICLES]}
    for article in articles:
        is_new = article.id not in relations or fact_checks.is_kept_from_stance_model(article.id)
        if article.id in ordinary:
            yield Labelled(article, ORDINARY, relations.get(article.id, {}), is_new)
        elif article.id in relations and is_new:
            yield Labelled(article, "labelled", relations[article.id])


def load_labelled(data: Path, articles: Sequence[Text], wordings: Mapping[str, set[str]]) -> list[Labelled]:
    """Return every text that the matcher learns from. `articles` is the corpus, and `wordings` is `wordings_by_id`."""
    labelled = [*_written_articles(wordings), *_corpus_articles(articles, wordings)]
    for table, splits in _PAIRED_TABLES.items():
        for text in fact_checks.load_queries(data, table, *splits):
            if text.gold:
                gold_wordings = [wording for gold in text.gold for wording in wordings[gold]]
                labelled.append(Labelled(text, table, dict.fromkeys(gold_wordings, "asserts")))
    return labelled


def with_candidates(labelled: Labelled, retriever: Retriever, collection: Collection) -> Example:
    """Return a labelled text with the candidates that `retriever` finds for it."""
    article = retriever.analyse(labelled.text.title, labelled.text.text)
    return Example(labelled, article, retriever.candidates(article, *collection))
