"""The one error that Askance raises on purpose."""


class AskanceError(ValueError):
    """A refusal or a failure. `message` names the cause for a person, and `code` is its stable name for a program."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)  # both, so that the error can be pickled and cross from a worker process
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    def reply(self) -> dict[str, dict[str, str]]:
        """Return the error as the JSON object that the server and `askance check --json` give."""
        return {"error": {"code": self.code, "message": self.message}}
