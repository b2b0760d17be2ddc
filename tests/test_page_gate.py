"""Fitting, saving and loading the gate, on made-up pages."""

import gzip
import json

import pytest

from askance import AskanceError
from askance.extract.article import read_page
from askance.extract.gate import FILE, Gate
from askance_train.data.pages import SavedPage
from askance_train.fit.page_gate import fit_gate, load_examples, site_folds
from support import SOBER_TEXTS, news_page


def shop_page(number):
    blurbs = "".join(
        f"<p>You will love our {number + cups} cup kettle, which boils your water fast in your home.</p>"
        for cups in range(6)
    )
    return (
        f"<title>Kettle</title><div class='product'><h1>Kettle {number}</h1>{blurbs}<button>Add to cart</button></div>"
    )


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    """Twelve pages, from three news sites and three shops."""
    data = tmp_path_factory.mktemp("data")
    collection = data / "pages" / "made-up"
    collection.mkdir(parents=True)
    truth = {}
    for number in range(6):
        for kind, html in (("article", news_page(SOBER_TEXTS[number])), ("other", shop_page(number))):
            name = f"{kind}-{number}"
            (collection / f"{name}.html.gz").write_bytes(gzip.compress(html.encode()))
            truth[name] = {"url": f"https://www.{kind}{number % 3}.co.uk/{number}", "kind": kind, "language": "en"}
    (collection / "truth.json").write_text(json.dumps(truth))
    return load_examples(data)


def test_a_gate_fitted_on_a_few_pages_tells_them_apart_after_saving(examples, tmp_path):
    fit_gate(examples).save(tmp_path / "new")
    gate = Gate.load(tmp_path / "new")
    assert not gate.is_article(read_page(shop_page(9)), "")
    passed = [example.saved.kind for example in examples if example.passes(gate)]
    assert set(passed) == {"article"}
    assert len(passed) >= 5


def test_no_site_is_on_both_sides_of_a_fold(examples):
    folds = site_folds(examples)
    assert len(folds) == 6
    for train, test in folds:
        assert {example.saved.site for example in train}.isdisjoint(example.saved.site for example in test)


@pytest.mark.parametrize(
    ("url", "site"),
    [("https://news.bugle.net.au/a", "bugle.net.au"), ("https://a.b.bugle.com/", "bugle.com"), ("", "")],
)
def test_a_pages_site_is_its_registered_domain(url, site):
    assert SavedPage("", url, "article", "en").site == site


@pytest.mark.parametrize(
    ("stored", "cause"),
    [({"format": 99, "threshold": 0, "weights": {}}, "format 99"), ({"format": 1, "weights": {}}, "threshold")],
)
def test_a_gate_that_cannot_be_used_is_refused_with_the_cause(tmp_path, stored, cause):
    (tmp_path / FILE).write_text(json.dumps(stored))
    with pytest.raises(AskanceError, match=cause):
        Gate.load(tmp_path)
