"""The routes behind the buttons on the server's own page. Only that page may use those that change something."""

import _thread
import threading
from collections.abc import Sequence

from flask import Blueprint, Response, request

from askance.errors import AskanceError
from askance.evidence.lookup import look_up
from askance.evidence.update.background import Updater, next_refresh, set_weekly
from askance.system.autostart.manager import manager
from askance.web.bodies import as_json, error_reply, request_fields
from askance.web.guards import require_own_page


def _wanted() -> bool:
    wanted = request_fields().get("on")
    if not isinstance(wanted, bool):
        raise AskanceError("bad_request", '"on" must be true or false.')
    return wanted


def setup(updater: Updater, serve_command: Sequence[str]) -> Blueprint:
    routes = Blueprint("setup", __name__, url_prefix="/setup")
    routes.before_request(lambda: require_own_page() if request.method == "POST" else None)

    @routes.errorhandler(OSError)
    def cannot_write(error: OSError) -> Response:
        return error_reply(AskanceError("file", f"Cannot write {error.filename or 'a file'}: {error.strerror}."))

    @routes.get("/state")
    def state() -> Response:
        update = {"running": updater.running, "steps": list(updater.steps.values())}
        return as_json(
            {**update, "data": look_up()["data"], "weekly": bool(next_refresh()), "service": bool(manager().command())}
        )

    @routes.post("/update")
    def update() -> Response:
        updater.start()
        return state()

    @routes.post("/weekly")
    def weekly() -> Response:
        set_weekly(_wanted())
        return state()

    @routes.post("/service")
    def service() -> Response:
        """This server goes on running either way: the change is to what happens at the next log-in."""
        if _wanted():
            manager().install(serve_command)
        else:
            manager().remove()
        return state()

    @routes.post("/stop")
    def stop() -> Response:
        threading.Timer(0.2, _thread.interrupt_main).start()
        return as_json({})

    return routes
