"""An article, analysed once so that it can be compared with many claims."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from askance.arrays import Bools, Floats
from askance.evidence.fact_checks.passages import on_one_line, split_sentences
from askance.evidence.fact_checks.stemmed_text import StemmedText
from askance.model.stem_table import StemTable
from askance.reply import Field, Span

OPENING_CHARACTERS = 400
_EPSILON = 1e-6

Embed = Callable[[Sequence[StemmedText]], Floats]
"""Takes texts, and returns a row for each with a unit vector of its meaning."""


class Article:
    """An article's passages, with their stems and vectors.

    The passages are its sentences, of which the headline is the first, and then each run of two sentences in the body.
    The opening is the headline with the start of the body. A text that has no stems has no passages.
    """

    def __init__(self, title: str, text: str, table: StemTable, embed: Embed) -> None:
        self.fields: dict[Field, str] = {"title": title, "text": text}
        self.sentences: list[Span] = []
        self.sentence_texts: list[str] = []
        """Each sentence on one line."""
        self.stemmed_sentences: list[StemmedText] = []
        for sentence in split_sentences(title, text):
            words = on_one_line(sentence["text"], table)
            if (stemmed := StemmedText(words, table)).idf_by_stem:
                self.sentences.append(sentence)
                self.sentence_texts.append(words)
                self.stemmed_sentences.append(stemmed)

        in_body = [number for number, sentence in enumerate(self.sentences) if sentence["field"] == "text"]
        self._run_starts = np.array(in_body[:-1], dtype=np.intp)
        self.sentence_numbers = [range(number, number + 1) for number in range(len(self.sentences))]
        """For each passage, the numbers of its sentences."""
        self.sentence_numbers += [range(first, second + 1) for first, second in pairwise(in_body)]

        idf_by_stem = {stem: idf for one in self.stemmed_sentences for stem, idf in one.idf_by_stem.items()}
        self.stem_numbers = {stem: number for number, stem in enumerate(idf_by_stem)}
        self.idf = np.array(list(idf_by_stem.values()), dtype=np.float32)
        self.stem_vectors = table.unit_vectors(table.look_up(list(idf_by_stem)))
        self.stem_bigrams = {bigram for one in self.stemmed_sentences for bigram in one.stem_bigrams}
        self._stems_in_order = [self.stem_numbers[stem] for one in self.stemmed_sentences for stem in one.idf_by_stem]
        stem_counts = [len(one.idf_by_stem) for one in self.stemmed_sentences]
        self._sentence_starts = np.cumsum([0, *stem_counts])[:-1]

        sentence_holds = np.zeros((len(self.sentences), len(self.idf)), dtype=bool)
        sentence_holds[np.repeat(np.arange(len(stem_counts)), stem_counts), self._stems_in_order] = True
        run_holds = sentence_holds[self._run_starts] | sentence_holds[self._run_starts + 1]
        self.holds_stem: Bools = np.concatenate((sentence_holds, run_holds))
        """A row for each passage, and a column for each stem."""

        texts = self.sentence_texts
        sentence_ends = np.cumsum([len(words) + 1 for words in texts])
        self.opening_length = int(np.searchsorted(sentence_ends, OPENING_CHARACTERS)) + 1
        """How many sentences reach into the opening."""
        opening = StemmedText(" ".join(texts)[:OPENING_CHARACTERS], table)
        vectors = embed([*self.stemmed_sentences, opening])
        self.sentence_vectors: Floats = vectors[:-1]
        self.opening_vector: Floats = vectors[-1]
        # The sum of two sentences' vectors stands for their run, which spares two thirds of the encoder's work.
        run_vectors = self.sentence_vectors[self._run_starts] + self.sentence_vectors[self._run_starts + 1]
        self._run_norms = np.linalg.norm(run_vectors, axis=1) + _EPSILON

    def span_of(self, passage: int) -> Span:
        """Return where a passage lies in the article."""
        numbers = self.sentence_numbers[passage]
        first, last = self.sentences[numbers[0]], self.sentences[numbers[-1]]
        field, start, end = first["field"], first["start"], last["end"]
        return Span(field=field, start=start, end=end, text=self.fields[field][start:end])

    def text_of(self, passage: int) -> str:
        """Return a passage on one line."""
        return " ".join(self.sentence_texts[number] for number in self.sentence_numbers[passage])

    def passage_cosines(self, sentence_cosines: Floats) -> Floats:
        """Given a row for each sentence, with its cosines to some claims, return such a row for each passage."""
        run_sums = sentence_cosines[self._run_starts] + sentence_cosines[self._run_starts + 1]
        return np.concatenate((sentence_cosines, run_sums / self._run_norms[:, None]))

    def passage_maxima(self, by_stem: Floats) -> Floats:
        """Given a row for each of the article's stems, return each column's greatest value in each passage."""
        by_sentence = np.maximum.reduceat(by_stem[self._stems_in_order], self._sentence_starts)
        by_run = np.maximum(by_sentence[self._run_starts], by_sentence[self._run_starts + 1])
        return np.concatenate((by_sentence, by_run))
