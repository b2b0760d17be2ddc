"""The data sets of all five papers: where each is kept, and how its rows become examples."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from askance.inputs.row import Fields
from askance.inputs.row_files import read_fields
from askance.language import labels
from askance_train.papers.context import Context
from askance_train.papers.data import original_files
from askance_train.papers.data.examples import Example
from askance_train.papers.errors import UnavailableError

SIX_LABELS = {rating: f"{rank} {rating}" for rank, rating in enumerate(labels.POLITIFACT_RATINGS, 1)}
"""Each of PolitiFact's ratings as a label of its own, numbered so that they sort from false to true."""

_ReadFile = Callable[[Path], Iterable[Fields]]


def cut_at(lowest_reliable: str) -> dict[str, str]:
    """Return a label for each of PolitiFact's ratings: reliable from `lowest_reliable` up, and unreliable below it."""
    cut = labels.POLITIFACT_RATINGS.index(lowest_reliable)
    below, above = labels.POLITIFACT_RATINGS[:cut], labels.POLITIFACT_RATINGS[cut:]
    return dict.fromkeys(below, "unreliable") | dict.fromkeys(above, "reliable")


_TWO_LABELS = cut_at("half-true")


def relabelled(examples: Iterable[Example], by_rating: Mapping[str, str]) -> list[Example]:
    """Return the examples with the labels that `by_rating` gives their ratings, less those with other ratings."""
    return [replace(example, label=by_rating[example.rating]) for example in examples if example.rating in by_rating]


@dataclass(frozen=True, eq=False)
class Benchmark:
    """Where a benchmark's rows are kept, and how they are read."""

    table: str
    """The name of its JSON Lines file, which is used unless all of `files` are there."""
    files: Sequence[str] = ()
    """Its files as its authors publish them."""
    read: _ReadFile = read_fields
    """Reads one of `files`."""
    only: Mapping[str, str] = field(default_factory=dict)
    """A row that has one of these fields must have this value in it."""
    group_field: str = ""
    """Rows with the same value here stay on one side of a split."""
    rating_field: str = "raw_label"
    """The field that has the benchmark's own label."""
    has_bodies: bool = True
    """If false, only the titles are read."""

    def load(self, context: Context) -> list[Example]:
        """Return the examples that have a text and a label. Raise `UnavailableError` if a file is missing or wrong."""
        return _load(self, context.data / "benchmarks")


@cache
def _load(benchmark: Benchmark, folder: Path) -> list[Example]:
    paths, read = _find_files(benchmark, folder)
    examples: list[Example] = []
    for path in paths:
        try:
            examples += (_example(benchmark, fields) for fields in _selected(benchmark, read(path)))
        except (ValueError, TypeError, AttributeError) as error:
            cause = str(error).removesuffix(".")
            raise UnavailableError(f"{path} is not in this benchmark's format: {cause}.") from error
    return [example for example in examples if example.content and example.label]


def _find_files(benchmark: Benchmark, folder: Path) -> tuple[list[Path], _ReadFile]:
    """Return the authors' files if all are there, or else the table, with the function that reads one."""
    missing = [name for name in benchmark.files if not (folder / name).is_file()]
    if benchmark.files and not missing:
        return [folder / name for name in benchmark.files], benchmark.read
    table = f"{benchmark.table}.jsonl"
    for path in (folder / f"{table}.xz", folder / table):
        if path.is_file():
            return [path], read_fields
    raise UnavailableError(f"{folder} lacks {', '.join(missing or [table])}.")


def _selected(benchmark: Benchmark, rows: Iterable[Fields]) -> Iterator[Fields]:
    """Yield the rows that belong to the benchmark, with their `extra` fields beside the others."""
    for row in rows:
        fields = row | (row.get("extra") or {})
        if all(fields.get(name, value) == value for name, value in benchmark.only.items()):
            yield fields


def _example(benchmark: Benchmark, fields: Fields) -> Example:
    written_rating = "-".join(str(fields.get(benchmark.rating_field) or "").lower().split())
    rating = labels.POLITIFACT_SPELLINGS.get(written_rating, written_rating)
    return Example(
        title=(fields.get("title") or "").strip(),
        text=(fields.get("text") or "").strip() if benchmark.has_bodies else "",
        label=fields.get("label") or _TWO_LABELS.get(rating, rating),
        rating=rating,
        group=str(fields.get(benchmark.group_field) or ""),
        part=fields.get("split") or "",
        publisher=fields.get("domain") or "",
    )


def _fakenewsnet(subset: str) -> Benchmark:
    files = [f"fakenewsnet/{subset}_{label}.csv" for label in ("real", "fake")]
    return Benchmark("fakenewsnet_titles", files, original_files.fakenewsnet, only={"subset": subset})


_ISOT = ("isot/True.csv", "isot/Fake.csv")
ISOT_ARTICLES = Benchmark("isot_articles", _ISOT, original_files.isot, only={"sampling": "random"})
ISOT_TITLES = Benchmark("isot_titles", _ISOT, original_files.isot, has_bodies=False)
LIAR = Benchmark("liar", [f"liar/{part}.tsv" for part in ("train", "valid", "test")], original_files.liar)
TWITTER15 = Benchmark(
    "twitter15", [f"twitter15/twitter15.{part}" for part in ("train", "dev", "test")], original_files.twitter15
)
POLITIFACT = _fakenewsnet("politifact")
GOSSIPCOP = _fakenewsnet("gossipcop")
F3 = Benchmark("f3", only={"kind": "article"})
POLITIFACT_PLUSPLUS = Benchmark("politifact_plusplus", only={"author": "machine"}, group_field="source_id")
DECLARE = Benchmark(
    "declare_politifact",
    ["declare/politifact.tsv"],
    original_files.declare,
    group_field="claim_id",
    rating_field="rating",
)
OSLO = Benchmark("oslo")
OSLO_NEWS = Benchmark("oslo", only={"text_type": "News and blog"})
OSLO_SOCIAL = Benchmark("oslo", only={"text_type": "Social media"})
