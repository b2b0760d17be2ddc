"""Write small benchmarks in their authors' formats. In each, a few words give the label away."""

import json
import lzma
import random

RATINGS = ["pants-fire", "false", "barely-true", "half-true", "mostly-true", "true"]
COMMON_WORDS = "the city council said that a new plan for roads and schools will be put to vote in spring".split()
RARE_WORDS = [
    start + middle + end
    for start in ("ba", "do", "fi", "gu", "ke", "lo")
    for middle in "lmnprst"
    for end in ("an", "et", "or", "um")
]
CUE_BY_RATING = dict(zip(RATINGS, ("hoax", "sham", "rumour", "estimate", "survey", "audit"), strict=True))
CUE_BY_RATING |= {"unverified": "perhaps", "non-rumor": "weather"}
CUE_BY_LABEL = {"reliable": "officials", "unreliable": "shocking"}
_RANDOM = random.Random(0)


def _label_of(rating):
    return "reliable" if rating in RATINGS[3:] else "unreliable"


def _words(rating, common_words=2):
    """Return the cues of the label and the rating, then some common words, then four rare ones."""
    cues = [CUE_BY_LABEL[_label_of(rating)], CUE_BY_RATING[rating]]
    return " ".join([*cues, *_RANDOM.choices(COMMON_WORDS, k=common_words), *_RANDOM.sample(RARE_WORDS, 4)])


def _body(rating):
    return " ".join(f"{_words(rating, common_words=10).capitalize()}." for _ in range(5))


def write_lines(path, lines):
    """Write a text file and its folders, compressed if its name ends in .xz."""
    path.parent.mkdir(parents=True, exist_ok=True)
    content = "".join(f"{line}\n" for line in lines).encode()
    path.write_bytes(lzma.compress(content) if path.suffix == ".xz" else content)


def write_isot(folder):
    """Each label has 40 articles, and 5 of them again."""
    for name, rating, dateline in (("True", "true", "LEEDS (Reuters) - "), ("Fake", "false", "")):
        rows = [f'{_words(rating)},"{dateline}{_body(rating)}\nThe end, at last.",news,2017' for _ in range(40)]
        write_lines(folder / f"benchmarks/isot/{name}.csv", ["title,text,subject,date", *rows, *rows[:5]])


def write_liar(folder):
    """Each statement has an unpaired quote mark, which swallows the next lines if the file is read as CSV."""
    for part, count in (("train", 10), ("valid", 2), ("test", 3)):
        rows = (f'1.json\t{rating}\t"{_words(rating)}\ttaxes\tsomeone' for rating in RATINGS * count)
        write_lines(folder / f"benchmarks/liar/{part}.tsv", rows)


def write_twitter15(folder):
    for part, count in (("train", 10), ("dev", 1), ("test", 4)):
        rows = (f"1\t{_words(rating)}\t{rating}" for rating in ["true", "false", "unverified", "non-rumor"] * count)
        write_lines(folder / f"benchmarks/twitter15/twitter15.{part}", rows)


def write_politifact_titles(folder):
    """The first row of each file has more tweet ids than a CSV reader takes in one field by default."""
    tweet_ids = ["1234567890 " * 15_000, *[""] * 19]
    for name, rating in (("real", "true"), ("fake", "false")):
        rows = (f"id,example.org,{_words(rating)},{ids}" for ids in tweet_ids)
        write_lines(folder / f"benchmarks/fakenewsnet/politifact_{name}.csv", ["id,news_url,title,tweet_ids", *rows])


def write_declare(folder):
    """Nothing but its own claim's three rare words tells a snippet's label."""
    rows = []
    for claim in list(range(24)) * 12:
        rating = "False" if claim % 2 else "True"
        snippet = " ".join([*RARE_WORDS[claim * 3 : claim * 3 + 3], *_RANDOM.choices(COMMON_WORDS, k=4)])
        rows.append(f"{rating}\t{claim}.json\tclaim\tspeaker\t{snippet}\texample.org")
    write_lines(folder / "benchmarks/declare/politifact.tsv", rows)


def write_oslo(folder):
    """It has too few news texts for five folds."""
    social = [{"text": _words(rating), "raw_label": rating, "text_type": "Social media"} for rating in RATINGS * 10]
    news = [
        {"text": _words(rating), "label": _label_of(rating), "text_type": "News and blog"}
        for rating in ["true", "false"] * 3
    ]
    write_lines(folder / "benchmarks/oslo.jsonl", map(json.dumps, social + news))


def write_corpus(folder):
    """It has 4 articles from Reuters, and 30 from new publishers, whose cue words point the wrong way."""
    other_fields = dict.fromkeys(("lean", "topic", "date", "label_basis")) | {"collection": "made-up", "fold": 0}
    sources = [("true", "unreliable", "a.example"), ("false", "reliable", "b.example")] * 15
    sources += [("true", "reliable", "reuters.com")] * 4
    rows = (
        other_fields | {"title": _words(rating), "text": _body(rating), "label": label, "publisher": publisher}
        for rating, label, publisher in sources
    )
    write_lines(folder / "articles/made-up.jsonl.xz", map(json.dumps, rows))
    write_lines(folder / "ratings/lin2023.csv", ["domain,pc1"])


def write_encoders(folder):
    """Write small encoders with random weights. XLNet is one of them, so that the code that loads it is run."""
    import transformers

    special_tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    vocabulary = [*special_tokens, *CUE_BY_LABEL.values(), *CUE_BY_RATING.values(), *RARE_WORDS]
    tokeniser = transformers.BertTokenizer(vocab={word: index for index, word in enumerate(vocabulary)})
    size = {"vocab_size": len(vocabulary), "hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    configs = {
        "bert-base-uncased": transformers.BertConfig(**size, intermediate_size=8),
        "roberta-base": transformers.RobertaConfig(**size, intermediate_size=8),
        "distilbert-base-uncased": transformers.DistilBertConfig(**size, hidden_dim=8),
        "xlnet-base-cased": transformers.XLNetConfig(
            vocab_size=len(vocabulary), d_model=32, d_head=16, n_layer=1, n_head=2, d_inner=8
        ),
    }
    for name, config in configs.items():
        transformers.AutoModel.from_config(config).save_pretrained(folder / "encoders" / name)
        tokeniser.save_pretrained(folder / "encoders" / name)
