"""The data sets of all five papers."""

import json
import lzma
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from askance_train.data import corpus
from askance_train.papers import upstream
from askance_train.papers.lab import Lab, Row, UnavailableError
from askance_train.papers.upstream import Record

RATINGS = ("pants-fire", "false", "barely-true", "half-true", "mostly-true", "true")
SIX_LABELS = {rating: f"{place} {rating}" for place, rating in enumerate(RATINGS, 1)}
_ALIASES = {"mostly-false": "barely-true", "pants-on-fire": "pants-fire", "pants-on-fire!": "pants-fire"}


def cut_at(lowest_reliable: str) -> dict[str, str]:
    cut = RATINGS.index(lowest_reliable)
    return {rating: "reliable" if place >= cut else "unreliable" for place, rating in enumerate(RATINGS)}


def relabelled(rows: Iterable[Row], labels: Mapping[str, str]) -> list[Row]:
    """Rows whose rating has no label are left out."""
    return [replace(row, label=labels[row.rating]) for row in rows if row.rating in labels]


def _json_lines(path: Path) -> Iterable[Record]:
    return (json.loads(line) for line in path.read_bytes().splitlines() if line.strip())


@dataclass(frozen=True, eq=False)
class Benchmark:
    """Call it for its rows. They come from its authors' files where all are there, and otherwise from `table`."""

    table: str
    files: Sequence[str] = ()
    read: Callable[[Path], Iterable[Record]] = _json_lines
    only: Mapping[str, str] = field(default_factory=dict)
    """A record that has one of these fields must have this value in it."""
    group: str = ""
    rating: str = "raw_label"
    bodies: bool = True

    def __call__(self, lab: Lab) -> list[Row]:
        return _rows(self, lab.data / "benchmarks")

    def row(self, fields: Record) -> Row:
        rating = "-".join(str(fields.get(self.rating) or "").lower().split())
        rating = _ALIASES.get(rating, rating)
        return Row(
            title=(fields.get("title") or "").strip(),
            text=(fields.get("text") or "").strip() if self.bodies else "",
            label=fields.get("label") or cut_at("half-true").get(rating, rating),
            rating=rating,
            group=str(fields.get(self.group) or ""),
            part=fields.get("split") or "",
            publisher=fields.get("domain") or "",
        )


def _source(benchmark: Benchmark, folder: Path) -> tuple[list[Path], Callable[[Path], Iterable[Record]]]:
    plain = f"{benchmark.table}.jsonl"
    for names, read in ((benchmark.files, benchmark.read), ([f"{plain}.xz"], corpus.rows), ([plain], _json_lines)):
        if names and all((folder / name).is_file() for name in names):
            return [folder / name for name in names], read
    missing = [name for name in benchmark.files or [plain] if not (folder / name).is_file()]
    raise UnavailableError(f"{folder} lacks {', '.join(missing)}.")


@cache
def _rows(benchmark: Benchmark, folder: Path) -> list[Row]:
    paths, read = _source(benchmark, folder)
    rows = []
    for path in paths:
        try:
            for record in read(path):
                fields = record | (record.get("extra") or {})
                if all(fields.get(name, value) == value for name, value in benchmark.only.items()):
                    rows.append(benchmark.row(fields))
        except KeyError as error:
            raise UnavailableError(f"{path} has no column {error}.") from error
        except (ValueError, TypeError, AttributeError, EOFError, lzma.LZMAError) as error:
            raise UnavailableError(f"{path} is not in this benchmark's format: {error}.") from error
    return [row for row in rows if row.content and row.label]


def _fakenewsnet(subset: str) -> Benchmark:
    files = [f"fakenewsnet/{subset}_{label}.csv" for label in ("real", "fake")]
    return Benchmark("fakenewsnet_titles", files, upstream.fakenewsnet, only={"subset": subset})


_ISOT = ("isot/True.csv", "isot/Fake.csv")
ISOT_ARTICLES = Benchmark("isot_articles", _ISOT, upstream.isot, only={"sampling": "random"})
ISOT_TITLES = Benchmark("isot_titles", _ISOT, upstream.isot, bodies=False)
LIAR = Benchmark("liar", [f"liar/{part}.tsv" for part in ("train", "valid", "test")], upstream.liar)
TWITTER15 = Benchmark(
    "twitter15", [f"twitter15/twitter15.{part}" for part in ("train", "dev", "test")], upstream.twitter15
)
POLITIFACT, GOSSIPCOP = _fakenewsnet("politifact"), _fakenewsnet("gossipcop")
F3 = Benchmark("f3", only={"kind": "article"})
POLITIFACT_PLUSPLUS = Benchmark("politifact_plusplus", only={"author": "machine"}, group="source_id")
DECLARE = Benchmark(
    "declare_politifact", ["declare/politifact.tsv"], upstream.declare, group="claim_id", rating="rating"
)
OSLO = Benchmark("oslo")
OSLO_NEWS, OSLO_SOCIAL = (Benchmark("oslo", only={"text_type": kind}) for kind in ("News and blog", "Social media"))
