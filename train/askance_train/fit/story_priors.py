"""What the stories below the headlines teach a headline model. Headlines alone are too few and too short.

A word that unreliable stories favour is likely to lean the same way in a headline, even if no training headline has it.
"""

import re
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize

from askance.arrays import Ints
from askance.language import sentences
from askance.model.features import PAIRS, WORDS, Vocabulary, feature_keys, views_of
from askance.model.model import LinearClassifier
from askance.model.tokeniser import Terms, Tokenised, Tokeniser
from askance.text import symbols
from askance.text.symbols import ID
from askance_train.data.corpus import Article
from askance_train.fit.classifiers import naive_bayes, presence
from askance_train.fit.vocabulary import feature_matrix, fit_vocabulary, inverse_document_frequency

_OPENING_CHARACTERS = 2400
_SHORTEST_SENTENCE = 40  # characters
_STORY_CHARACTERS = 8000
_MIN_OPENINGS = 8  # that must have an n-gram for it to be a feature
_LOWER_CASE_WORD = re.compile(r"(?<![A-Za-z])[a-z']+")
_BREAK = ID[symbols.BREAK]


def _keys_in_views(term_ids: Sequence[int] | Ints, *views: int) -> Ints:
    keys = feature_keys(Terms(np.asarray(term_ids), title_length=1, abstention=None))
    return np.asarray(keys[np.isin(views_of(keys), views)])


def _opening_keys(tokeniser: Tokeniser[Tokenised], article: Article) -> Ints:
    """Return the words and pairs of the headline and the first sentences, each read as if it were a headline."""
    opening = article.text[:_OPENING_CHARACTERS]
    long_enough = [
        opening[start:end] for start, end in sentences.sentence_spans(opening) if end - start > _SHORTEST_SENTENCE
    ]
    # Each is read between two breaks, and neighbours share one.
    without_last_break = [tokeniser.tokenise(one, "").ids[:-1] for one in (article.title, *long_enough)]
    return _keys_in_views(np.concatenate([*without_last_break, [_BREAK]]), WORDS, PAIRS)


def _story_keys(term_ids: dict[str, int], article: Article) -> Ints:
    """Return the words that the story writes in lower case, and so are no names."""
    words = _LOWER_CASE_WORD.findall(article.text[:_STORY_CHARACTERS])
    return _keys_in_views([_BREAK, *{term_ids[word] for word in words if word in term_ids}], WORDS)


def _presence_matrix(key_sets: Sequence[Ints], keys: Ints) -> sparse.csr_array:
    unweighted = Vocabulary(keys, np.ones(len(keys), dtype=np.float32))
    return presence(feature_matrix([unweighted.vectorise(own) for own in key_sets], unweighted))


class StoryPriors:
    """The wording of `articles`, in the terms of a tokeniser for short texts."""

    def __init__(self, tokeniser: Tokeniser[Tokenised], articles: Sequence[Article]) -> None:
        term_ids = {term: term_id for term_id, term in enumerate(tokeniser.terms)}
        self._articles = articles
        self._openings = [_opening_keys(tokeniser, article) for article in articles]
        self._stories = [_story_keys(term_ids, article) for article in articles]

    def widen(self, vocabulary: Vocabulary, headline_keys: Sequence[Ints]) -> Vocabulary:
        """Return the headlines' vocabulary with the n-grams that many openings have. The IDF stays the headlines'."""
        publishers = [article.publisher for article in self._articles]
        keys = np.union1d(vocabulary.keys, fit_vocabulary(self._openings, publishers, _MIN_OPENINGS).keys)
        headlines_with_feature = _presence_matrix(headline_keys, keys).sum(axis=0)
        return Vocabulary(keys, inverse_document_frequency(headlines_with_feature, len(headline_keys)))

    def classifiers(self, vocabulary: Vocabulary) -> list[tuple[float, LinearClassifier]]:
        """Return naive Bayes on the openings and on the whole stories, each with how much of it to add."""
        openings = normalize(_presence_matrix(self._openings, vocabulary.keys))
        stories = normalize(_presence_matrix(self._stories, vocabulary.keys))
        return [
            (0.3, naive_bayes(openings, self._articles, smoothing=1e-5)),
            (1, naive_bayes(stories, self._articles, smoothing=3e-5)),
        ]
