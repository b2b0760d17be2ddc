"""Put a plot inside an HTML report."""

import io
from base64 import b64encode

from matplotlib.figure import Figure


def as_data_address(figure: Figure) -> str:
    """Return a `data:` URL that holds the figure as a PNG, for the `src` of an image."""
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=100)
    return f"data:image/png;base64,{b64encode(picture.getvalue()).decode()}"
