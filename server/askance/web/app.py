"""Put the server together: its guards, its routes and its own page."""

from collections.abc import Sequence
from pathlib import Path

from flask import Blueprint, Flask, render_template

from askance import paths
from askance.checker import Checker
from askance.evidence.update.background import Updater
from askance.limits import MAX_SIZE
from askance.messages import say
from askance.web.api import api_routes
from askance.web.bodies import error_reply
from askance.web.guards import guard
from askance.web.setup import setup_routes
from askance.web.site_api import site_routes


def create_app(checker: Checker, extension_folder: Path, updater: Updater, serve_command: Sequence[str]) -> Flask:
    """Return the WSGI app that answers with `checker`.

    The other arguments are for the server's page: it shows `extension_folder`, fetches data through `updater`, and
    offers to run `serve_command` at log-in.
    """
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_SIZE
    guard(app)
    app.register_error_handler(Exception, error_reply)
    app.register_blueprint(api_routes(checker))
    app.register_blueprint(site_routes())
    app.register_blueprint(setup_routes(updater, serve_command))
    # The page draws its card and highlights with the extension's own scripts.
    extension_files = Blueprint("extension", __name__, static_folder=paths.EXTENSION, static_url_path="/extension")
    app.register_blueprint(extension_files)

    @app.get("/")
    def home() -> str:
        return render_template("home.html", extension_folder=extension_folder, say=say)

    return app
