"""Put the reader's questions about an article to their language model, and let it propose one."""

import threading
from dataclasses import dataclass

from askance.errors import AskanceError
from askance.language import prompts
from askance.limits import MAX_TITLE_CHARACTERS
from askance.messages import say
from askance.reply import Signal, Span
from askance.sanitise import plain
from askance.signals.custom.definition import CustomSignal, CustomSignals
from askance.signals.custom.file import signals_file
from askance.signals.custom.llm import Client, FieldSchemas

_MAX_CHARACTERS_SENT = 6000
"""With the answer, this fits a context of 4,096 tokens."""
_MIN_QUOTE_LENGTH = 12
_MAX_REASON_SHOWN = 300
_MAX_REMARK_LENGTH = 400
_MAX_NAME_LENGTH = 40
_MAX_QUESTION_LENGTH = 200

_ANSWER_FIELDS: FieldSchemas = {
    "reason": {"type": "string", "maxLength": 200},
    "answer": {"type": "boolean"},
    "quote": {"type": "string", "maxLength": 120},
}
_SUGGESTION_FIELDS: FieldSchemas = {
    "suspicious": {"type": "string", "maxLength": _MAX_REMARK_LENGTH},
    "name": {"type": "string", "maxLength": _MAX_NAME_LENGTH},
    "question": {"type": "string", "pattern": prompts.QUESTION_PATTERN},
}

_ARTICLES_AT_ONCE = threading.Semaphore(2)
"""Each article holds one of the server's threads while it waits, and the rest must stay free for verdicts."""


@dataclass(frozen=True)
class Suggestion:
    """What a language model finds suspicious in an article, and a question signal that would find it again."""

    suspicious: str
    signal: CustomSignal


def _prompt(title: str, text: str, task: str) -> str:
    article = f"{title[:MAX_TITLE_CHARACTERS]}\n\n{text[:_MAX_CHARACTERS_SENT]}".strip()
    return prompts.ARTICLE_AND_TASK.format(article=article, task=task)


def _locate_quote(quote: str, text: str) -> list[Span]:
    """Return the quotation's place in the text, or nothing if it is invented or too short to mean much."""
    quote = quote.strip(' "“”')
    start = text.find(quote)
    if start < 0 or len(quote) < _MIN_QUOTE_LENGTH:
        return []
    return [{"field": "text", "start": start, "end": start + len(quote), "text": quote}]


def client_for(custom: CustomSignals) -> Client:
    """Return a client for the language model in `custom`. Raise AskanceError if none is set, or it cannot be used."""
    if not custom.llm:
        raise AskanceError("llm", f'No language model is set. Put [llm] and model = "its name" in {signals_file()}.')
    return Client(custom.llm)


def answer(client: Client, signal: CustomSignal, title: str, text: str) -> Signal:
    """Ask one question. The value is 1 for yes and 0 for no. Raise AskanceError if there is no answer."""
    task = prompts.ANSWER_TASK.format(question=signal.question)
    reply = client.ask(_prompt(title, text, task), _ANSWER_FIELDS)
    reason = plain(reply["reason"], _MAX_REASON_SHOWN)
    if not reply["answer"]:
        return signal.measured(0.0, say("llmNo", reason), [])
    return signal.measured(1.0, say("llmYes", reason), _locate_quote(reply["quote"], text))


def answer_all(custom: CustomSignals, title: str, text: str) -> list[Signal]:
    """Return an entry for each question that can be asked. From the first failure on, each is a failed signal."""
    questions = custom.questions
    if not questions:
        return []
    if not _ARTICLES_AT_ONCE.acquire(blocking=False):
        return [signal.failed(say("llmBusy")) for signal in questions]
    answers: list[Signal] = []
    try:
        client = client_for(custom)
        for signal in questions:
            answers.append(answer(client, signal, title, text))
    except AskanceError as error:
        unanswered = questions[len(answers) :]
        answers += [signal.failed(error.message) for signal in unanswered]
    finally:
        _ARTICLES_AT_ONCE.release()
    return answers


def suggest(custom: CustomSignals, title: str, text: str) -> Suggestion:
    """Ask the language model in `custom` for a new signal. Raise AskanceError if it gives none."""
    reply = client_for(custom).ask(_prompt(title, text, prompts.SUGGESTION_TASK), _SUGGESTION_FIELDS)
    name = plain(reply["name"], _MAX_NAME_LENGTH)
    question = plain(reply["question"], _MAX_QUESTION_LENGTH)
    if not (name and question):
        raise AskanceError("llm", "The language model proposed nothing. Try again with a larger model.")
    return Suggestion(plain(reply["suspicious"], _MAX_REMARK_LENGTH), CustomSignal(name, question=question))
