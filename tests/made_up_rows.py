"""Made-up labelled stories, and the files that hold them."""

import csv
import io
import json
import random

NOUNS = "garden window river ladder bridge market kitchen meadow harbour letter basket candle".split()
SENTENCES = {
    "real": [
        "The clerk said that the {} would be repaired, though it may take time.",
        "A report on the {} was shown to members.",
    ],
    "fake": [
        "You will never believe what they are hiding about the {}!",
        "Everyone knows that the {} is a wicked, glorpy lie!",
    ],
    "either": [
        "Some people walked past the {} in the evening.",
        "It was cold, and there was little to see near the {}.",
    ],
}


def story(label, seed, sentences=9):
    pick = random.Random(f"{label}{seed}")
    chosen = [pick.choice(SENTENCES[label if at % 3 == 0 else "either"]) for at in range(sentences)]
    return " ".join(sentence.format(" ".join(pick.sample(NOUNS, 2))) for sentence in chosen)


def rows(sentences=9, labels=("real", "fake")):
    return [
        {
            "title": f"Story {seed}",
            "text": story(kind, seed, sentences),
            "label": label,
            "url": f"https://www.{kind}{seed % 5}.com/a",
        }
        for seed in range(30)
        for kind, label in zip(("real", "fake"), labels, strict=True)
    ]


def as_table(chosen, above=(), **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows([*above, list(chosen[0]), *(row.values() for row in chosen)])
    return file.getvalue()


def save(path, content):
    path.write_text(
        "".join(json.dumps(row) + "\n" for row in content) if isinstance(content, list) else content,
        "utf-8",
        newline="",
    )
    return str(path)
