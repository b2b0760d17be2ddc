"""A transformer and its tokeniser, loaded from two files and run on one thread."""

from pathlib import Path

import numpy as np

from askance.arrays import Floats

_ERRORS_ONLY = 3  # ONNX Runtime's log level


class Network:
    """An ONNX model that reads up to `max_tokens` tokens. Threads can share one, and it never uses the network.

    Raises ValueError if either file is missing or cannot be read.
    """

    def __init__(self, model_file: Path, tokeniser_file: Path, max_tokens: int) -> None:
        # These take longer to import than a text takes to check, and many checks need no network.
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # so there is no pool, whose idle threads would spin
        options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False  # an arena never gives memory back
        options.log_severity_level = _ERRORS_ONLY
        try:
            self._session = onnxruntime.InferenceSession(model_file, options, providers=["CPUExecutionProvider"])
            self._tokeniser = Tokenizer.from_file(str(tokeniser_file))
        except Exception as error:  # neither library has a narrower class for its errors
            raise ValueError(str(error)) from error
        self._tokeniser.no_padding()
        self._tokeniser.enable_truncation(max_tokens)
        self._input_names = [model_input.name for model_input in self._session.get_inputs()]

    def run(self, text: str, second_text: str | None = None) -> Floats:
        """Return the model's first output for one text, or for one pair.

        There are no batches. A quantised model scales its activations by the whole batch, so a text's result would
        depend on its neighbours.
        """
        pair = None if second_text is None else _encodable(second_text)
        tokens = np.array([self._tokeniser.encode(_encodable(text), pair).ids], dtype=np.int64)
        inputs = {"input_ids": tokens, "attention_mask": np.ones_like(tokens), "token_type_ids": np.zeros_like(tokens)}
        outputs = self._session.run(None, {name: inputs[name] for name in self._input_names})
        return np.asarray(outputs[0][0])


def _encodable(text: str) -> str:
    """Replace lone surrogates, which JSON can carry and the tokeniser refuses."""
    return text.encode(errors="replace").decode()
