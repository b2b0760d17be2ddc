"""Tie a signal's weights to the model whose terms or features they are in the order of."""

import zlib


def fingerprint(content: bytes) -> str:
    """Return a short string that changes whenever `content` does."""
    return f"{zlib.crc32(content):08x}"


def require_fingerprint(stored: str, content: bytes) -> None:
    """Raise ValueError unless `stored` is the fingerprint of `content`."""
    if stored != fingerprint(content):
        raise ValueError("its weights were fitted for another model. Run `askance build signals`")
