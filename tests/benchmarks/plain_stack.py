"""What Askance is timed against: Flask, a scikit-learn pipeline loaded by joblib, and lime at its defaults.

`plain_stack.py serve MODEL PORT` answers checks, and `plain_stack.py check MODEL FILE` scores JSON Lines.
"""

import json
import sys

import joblib

MAX_WORDS = 2000  # the cut that Askance makes


def cut(article):
    return " ".join([article.get("title", ""), *article["text"].split(maxsplit=MAX_WORDS)[:MAX_WORDS]])


def serve(pipeline, port):
    from flask import Flask, request
    from lime.lime_text import LimeTextExplainer
    from waitress import serve

    app = Flask(__name__)

    @app.post("/v1/check")
    def check():
        text = cut(request.get_json())
        explanation = LimeTextExplainer().explain_instance(text, pipeline.predict_proba)
        return {"score": float(explanation.predict_proba[1]), "highlights": explanation.as_list()}

    serve(app, host="127.0.0.1", port=int(port))


def check(pipeline, path):
    with open(path, encoding="utf-8") as lines:
        scores = pipeline.predict_proba([cut(json.loads(line)) for line in lines])[:, 1]
    for score in scores:
        print(json.dumps({"verdict": "unreliable" if score > 0.5 else "reliable", "score": score}))


if __name__ == "__main__":
    command, model, argument = sys.argv[1:]
    {"serve": serve, "check": check}[command](joblib.load(model), argument)
