"""The one error that Askance raises on purpose."""


class AskanceError(ValueError):
    """A refusal whose message names the cause. `code` is the stable name that programs see."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    def reply(self) -> dict[str, dict[str, str]]:
        return {"error": {"code": self.code, "message": self.message}}
