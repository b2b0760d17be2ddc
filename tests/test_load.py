"""Many clients at once. `python -m tests.benchmarks load` runs the same at full size."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

from support import ALARMING, EVIDENCE, FALSE_CLAIM, SOBER_TEXTS, news_page, run, serving


def test_each_of_16_clients_gets_the_reply_that_it_would_get_alone(tmp_path):
    run("update", "--from", EVIDENCE, ASKANCE_HOME=tmp_path)
    requests = []
    for row in SOBER_TEXTS[:8]:
        story = {"title": row["title"], "text": f"{row['text']}\n\n{FALSE_CLAIM}", "url": "https://daily-alarm.com/a"}
        requests += [
            ("/v1/check", story),
            ("/v1/check", story | {"explain": "shap"}),
            ("/v1/check", {"page": news_page(story)}),
            ("/v1/headlines", {"headlines": [row["title"], ALARMING["title"]]}),
            ("/v1/evidence", story),
        ]
    with serving(tmp_path) as server, ThreadPoolExecutor(16) as pool:
        together = list(pool.map(lambda request: server.post(*request), requests * 10))
        alone = [server.post(*request) for request in requests]
    assert {status for status, _ in alone} == {200}
    assert together == alone * 10


def test_stalled_senders_and_readers_hold_up_nobody(server):
    body = json.dumps({"text": ALARMING["text"] * 4000}).encode()
    head = f"POST /v1/check HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}\r\n\r\n".encode()
    stalled = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(20)]
    try:
        for at, connection in enumerate(stalled):
            connection.sendall(head + (body if at % 2 else body[:100]))  # the first kind never reads its reply
        assert server.check(ALARMING)[1]["verdict"] == "unreliable"
    finally:
        for connection in stalled:
            connection.close()
