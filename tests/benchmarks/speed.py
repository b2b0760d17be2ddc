"""Time Askance beside the plain stack. Every text is used once, so nothing can come from a cache."""

import json
import sys
import time
from itertools import islice
from statistics import median

import joblib
import numpy as np
import shap
from lime.lime_text import LimeTextExplainer
from sklearn.calibration import CalibratedClassifierCV
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from askance.checker import Extras
from askance.explain import reference
from askance.explain.masking import MaskedScorer
from askance.explain.term_weights import term_weights
from askance_train.data.corpus import SCORED_LABELS, labelled, load_benchmark, load_corpus

from . import plain_stack
from .support import ASKANCE, post, run_quietly, running, timed

SIZES = (200, 800, 5000, 50_000)
NO_EVIDENCE = {"evidence": False}
PLAIN = (sys.executable, plain_stack.__file__)


def fit_plain(data, path):
    articles = [article for article in load_corpus(data) if article.label in SCORED_LABELS]
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=8, sublinear_tf=True)
    pipeline = make_pipeline(words, CalibratedClassifierCV(LinearSVC(C=0.3), cv=3, ensemble=False))
    texts = [plain_stack.cut({"title": article.title, "text": article.text}) for article in articles]
    joblib.dump(pipeline.fit(texts, labelled(articles, "unreliable")), path)
    return pipeline


def texts_of(words, size, count):
    return [{"text": " ".join(islice(words, size))} for _ in range(count)]


def row(name, ours, plain):
    return [name, f"{ours * 1000:,.1f} ms", f"{plain * 1000:,.0f} ms", f"{plain / ours:,.1f}x"]


def over_http(words, plain_model, scratch):
    [first] = texts_of(words, 60, 1)
    with (
        running([ASKANCE, "serve", "--port"], first | NO_EVIDENCE, scratch) as (_, ours, our_start),
        running([*PLAIN, "serve", str(plain_model)], first, scratch) as (_, plain, plain_start),
    ):
        for size in SIZES:
            texts = texts_of(words, size, 7)
            times = []
            for port in (ours, plain):
                time.sleep(1)  # until the other server's threads have stopped spinning
                times.append(median(timed(post, port, text | NO_EVIDENCE) for text in texts))
            yield row(f"Verdict with LIME over HTTP, {size:,} words", *times)
            with_myths = median(timed(post, ours, text) for text in texts)
            yield row("The same, and the search for myths", with_myths, times[1])
    yield row("Start to first answer, server", our_start, plain_start)


def through_command_line(articles, plain_model, scratch):
    for name, count in (("Start to first answer, command line", 1), ("10,000 verdicts, command line", 10_000)):
        path = scratch / "articles.jsonl"
        chosen = (articles[index % len(articles)] for index in range(count))
        path.write_text("".join(json.dumps({"title": a.title, "text": a.text}) + "\n" for a in chosen))
        ours = [ASKANCE, "check", "--json", "--explain", "none", "--no-evidence", path]
        commands = (ours, [*PLAIN, "check", plain_model, path])
        yield row(name, *(median(timed(run_quietly, command) for _ in range(3)) for command in commands))


def shap_in_python(words, checker):
    def margins(texts):
        model = checker.model
        return np.array([model.unreliable.margin(model.read("", text).vector) for text in texts])

    explainer = shap.Explainer(margins, shap.maskers.Text(r"\W+", mask_token="_"), silent=True)
    warm_up, *texts = (body["text"] for body in texts_of(words, 800, 8))
    explainer([warm_up])
    ours = median(timed(checker.check, text, "", "", Extras("shap", evidence=False)) for text in texts)
    yield row("Verdict with SHAP in Python, 800 words", ours, median(timed(explainer, [text]) for text in texts))


def plain_weights(pipeline, text, samples):
    explainer = LimeTextExplainer(feature_selection="none", random_state=samples)
    found = explainer.explain_instance(text, pipeline.predict_proba, num_samples=samples)
    return np.array([weight for _, weight in sorted(found.local_exp[1])])


def agreement(words, checker, pipeline):
    """Yield each explainer's correlation with lime at 50,000 samples on the same model."""
    model = checker.model
    for size in SIZES[:3]:
        found = []
        for body in texts_of(words, size, 3):
            scorer = MaskedScorer(model.read("", body["text"]).vector, model.unreliable)

            def predict(mask, scorer=scorer):
                return model.calibration.score(scorer.margins(mask))

            default, truth = (reference.lime_weights(len(scorer.terms), predict, n, seed=n) for n in (5000, 50_000))
            plain = [plain_weights(pipeline, plain_stack.cut(body), n) for n in (5000, 50_000)]
            pairs = ((term_weights(scorer, checker.model.calibration, "lime"), truth), (default, truth), plain)
            found.append([np.corrcoef(*pair)[0, 1] for pair in pairs])
        yield [f"{size:,} words", *(f"{value:.4f}" for value in np.mean(found, axis=0))]


def memory(articles, pages, scratch):
    with running([ASKANCE, "serve", "--port"], {"text": ""}, scratch) as (process, port, _):
        time.sleep(2)
        yield ["Idle", f"{process.memory_info().rss / 1e6:.0f} MB"]
        for article, page in zip(articles[:500], pages[:500], strict=True):
            post(port, {"title": article.title, "text": article.text})
            if len(page.html) < 1_000_000:
                post(port, {"page": page.html, "url": page.url})
            else:
                post(port, {"text": article.text})
        yield ["After 1,000 checks, half of them whole pages", f"{process.memory_info().rss / 1e6:.0f} MB"]
        time.sleep(1)
        yield ["A second later", f"{process.memory_info().rss / 1e6:.0f} MB"]


def speed_tables(data, checker, pages, scratch):
    articles = load_benchmark(data, "isot_articles")
    words = (word for article in articles if "’" in article.text for word in article.text.split())
    plain_model = scratch / "plain.joblib"
    pipeline = fit_plain(data, plain_model)
    yield (
        ["Median time", "Askance", "Plain stack", "Ratio"],
        [
            *over_http(words, plain_model, scratch),
            *through_command_line(articles, plain_model, scratch),
            *shap_in_python(words, checker),
        ],
    )
    yield ["Server's resident memory", ""], memory(articles, pages, scratch)
    yield ["Agreement", "Askance", "lime on our model", "Plain stack"], agreement(words, checker, pipeline)
