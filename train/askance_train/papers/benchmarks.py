"""The data sets of all five papers."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from askance.inputs.row import Fields
from askance.inputs.row_files import read_fields
from askance.language import labels
from askance_train.papers import upstream
from askance_train.papers.lab import Lab, Row, UnavailableError

SIX_LABELS = {rating: f"{place} {rating}" for place, rating in enumerate(labels.POLITIFACT_RATINGS, 1)}
"""Each of PolitiFact's ratings as a label of its own, numbered so that they sort from false to true."""

_ReadFile = Callable[[Path], Iterable[Fields]]


def cut_at(lowest_reliable: str) -> dict[str, str]:
    """Return a label for each of PolitiFact's ratings: reliable from `lowest_reliable` up, and unreliable below it."""
    cut = labels.POLITIFACT_RATINGS.index(lowest_reliable)
    below, above = labels.POLITIFACT_RATINGS[:cut], labels.POLITIFACT_RATINGS[cut:]
    return dict.fromkeys(below, "unreliable") | dict.fromkeys(above, "reliable")


_TWO_LABELS = cut_at("half-true")


def relabelled(rows: Iterable[Row], by_rating: Mapping[str, str]) -> list[Row]:
    """Return the rows with the labels that their ratings have in `by_rating`. Rows with other ratings are left out."""
    return [replace(row, label=by_rating[row.rating]) for row in rows if row.rating in by_rating]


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
    has_bodies: bool = True

    def __call__(self, lab: Lab) -> list[Row]:
        """Return the rows that have a text and a label. Raises `UnavailableError` if its files are missing or wrong."""
        return _load(self, lab.data / "benchmarks")


@cache
def _load(benchmark: Benchmark, folder: Path) -> list[Row]:
    paths, read = _find_files(benchmark, folder)
    rows: list[Row] = []
    for path in paths:
        try:
            rows += (_row(benchmark, fields) for fields in _selected(benchmark, read(path)))
        except (ValueError, TypeError, AttributeError) as error:
            cause = str(error).removesuffix(".")
            raise UnavailableError(f"{path} is not in this benchmark's format: {cause}.") from error
    return [row for row in rows if row.content and row.label]


def _find_files(benchmark: Benchmark, folder: Path) -> tuple[list[Path], _ReadFile]:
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


def _row(benchmark: Benchmark, fields: Fields) -> Row:
    written_rating = "-".join(str(fields.get(benchmark.rating_field) or "").lower().split())
    rating = labels.POLITIFACT_SPELLINGS.get(written_rating, written_rating)
    return Row(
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
    return Benchmark("fakenewsnet_titles", files, upstream.fakenewsnet, only={"subset": subset})


_ISOT = ("isot/True.csv", "isot/Fake.csv")
ISOT_ARTICLES = Benchmark("isot_articles", _ISOT, upstream.isot, only={"sampling": "random"})
ISOT_TITLES = Benchmark("isot_titles", _ISOT, upstream.isot, has_bodies=False)
LIAR = Benchmark("liar", [f"liar/{part}.tsv" for part in ("train", "valid", "test")], upstream.liar)
TWITTER15 = Benchmark(
    "twitter15", [f"twitter15/twitter15.{part}" for part in ("train", "dev", "test")], upstream.twitter15
)
POLITIFACT, GOSSIPCOP = _fakenewsnet("politifact"), _fakenewsnet("gossipcop")
F3 = Benchmark("f3", only={"kind": "article"})
POLITIFACT_PLUSPLUS = Benchmark("politifact_plusplus", only={"author": "machine"}, group_field="source_id")
DECLARE = Benchmark(
    "declare_politifact", ["declare/politifact.tsv"], upstream.declare, group_field="claim_id", rating_field="rating"
)
OSLO = Benchmark("oslo")
OSLO_NEWS, OSLO_SOCIAL = (Benchmark("oslo", only={"text_type": kind}) for kind in ("News and blog", "Social media"))
