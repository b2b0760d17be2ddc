"""What the benchmarks share: a timer, and a real server."""

import http.client
import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil

ASKANCE = str(Path(sys.executable).with_name("askance"))


def timed(function, *arguments):
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


def post(port, body, route="check"):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("POST", f"/v1/{route}", json.dumps(body).encode(), {"Content-Type": "application/json"})
    response = connection.getresponse()
    assert response.status == 200
    reply = json.load(response)
    connection.close()
    return reply


@contextmanager
def running(command, first, home):
    """Yield the server's process, its port, and the seconds from its start to its first answer."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    start = time.perf_counter()
    environment = os.environ | {"ASKANCE_HOME": str(home)}
    process = psutil.Popen([*command, str(port)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=environment)
    try:
        while True:
            try:
                post(port, first)
                break
            except ConnectionError:
                assert process.poll() is None
                time.sleep(0.005)
        yield process, port, time.perf_counter() - start
    finally:
        process.kill()
        process.wait()


def run_quietly(command):
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
