"""Measure every custom signal that applies to a check: a trained model's, and those in the reader's file."""

from askance.errors import AskanceError
from askance.messages import say
from askance.reply import Signal
from askance.signals.custom.definition import CustomSignals, failed_signal
from askance.signals.custom.file import load_signals
from askance.signals.custom.questions import answer_all


def signals_in_force(model_signals: CustomSignals) -> CustomSignals:
    """Return the model's signals, then those in the reader's file that have other names, with the file's [llm].

    Raise AskanceError, "bad_signals", if the file cannot be used.
    """
    from_file = load_signals()
    taken_names = {signal.name for signal in model_signals.signals}
    others = [signal for signal in from_file.signals if signal.name not in taken_names]
    return CustomSignals((*model_signals.signals, *others), from_file.llm)


def measure_custom_signals(model_signals: CustomSignals, title: str, text: str, *, ask: bool) -> list[Signal]:
    """Return an entry for each phrase signal in force and, with `ask`, for each question.

    Nothing is raised. A broken signals file, or a question that got no answer, is an entry whose `failed` is true.
    """
    try:
        custom = signals_in_force(model_signals)
    except AskanceError as error:
        return [*model_signals.find_phrases(title, text), failed_signal("own", say("ownSignal"), error.message)]
    answers = answer_all(custom, title, text) if ask else []
    return [*custom.find_phrases(title, text), *answers]
