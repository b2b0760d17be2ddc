"""The routes behind the buttons on the server's own page. Only that page may use those that change something."""

import _thread
from collections.abc import Sequence

from flask import Blueprint, Response, request

from askance.errors import AskanceError
from askance.evidence.lookup import look_up
from askance.evidence.update.background import Updater, next_refresh, set_weekly
from askance.system.autostart.manager import service_manager
from askance.web.bodies import as_json, error_reply, read_request
from askance.web.guards import require_own_page
from askance.web.request_shapes import SwitchRequest


def setup_routes(updater: Updater, serve_command: Sequence[str]) -> Blueprint:
    """Return the routes under /setup. `serve_command` is what would start this server at log-in."""
    routes = Blueprint("setup", __name__, url_prefix="/setup")

    @routes.before_request
    def guard_changes() -> None:
        if request.method == "POST":
            require_own_page()

    @routes.errorhandler(OSError)
    def cannot_write(error: OSError) -> Response:
        return error_reply(AskanceError("file", f"Cannot write {error.filename or 'a file'}: {error.strerror}."))

    @routes.get("/state")
    def state() -> Response:
        return as_json(
            {
                "running": updater.running,
                "steps": list(updater.steps.values()),
                "data": look_up()["data"],
                "weekly": bool(next_refresh()),
                "service": bool(service_manager().command()),
            }
        )

    @routes.post("/update")
    def update() -> Response:
        updater.start()
        return state()

    @routes.post("/weekly")
    def weekly() -> Response:
        set_weekly(read_request(SwitchRequest).on)
        return state()

    @routes.post("/service")
    def service() -> Response:
        """This server goes on running either way: the change is to what happens at the next log-in."""
        if read_request(SwitchRequest).on:
            service_manager().install(serve_command)
        else:
            service_manager().remove()
        return state()

    @routes.post("/stop")
    def stop() -> Response:
        """Act as Ctrl+C, once the reply is written."""
        response = as_json({})
        response.call_on_close(_thread.interrupt_main)
        return response

    return routes
