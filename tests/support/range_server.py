"""A stand-in for Pwned Passwords' range service, on loopback, for tests and benchmarks.

It prints the address for PARLOR_RANGE_URL. Then it reads commands, one a line, and answers each
with a line, until its input ends:

  add HASH COUNT      this SHA-1 was breached
  fault NAME [AFTER]  spoil every reply after the next AFTER; see spoil(), and "none" mends it
  delay SECONDS       wait so long before each reply
  requests            print, as JSON, the requests since it was last asked
"""

import argparse
import hashlib
import json
import socket
import ssl
import sys
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

LINES_IN_A_REPLY = 1000


@dataclass
class Scene:
    counts: dict[str, dict[str, int]] = field(default_factory=dict)
    fault: str = "none"
    sound_replies_left: int = 0
    delay: float = 0
    requests: list[dict[str, object]] = field(default_factory=list)


SCENE = Scene()
LOCK = threading.Lock()
# Every reply has these, of which a tenth are padding.
OTHER_LINES = "\r\n".join(sorted(
    f"{hashlib.sha1(b'%d' % line).hexdigest().upper()[5:]}:{line % 10}"
    for line in range(LINES_IN_A_REPLY)))


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def note(self) -> str:
        """Records the request, and returns the fault that it gets."""
        with LOCK:
            SCENE.requests.append({
                "method": self.command, "path": self.path, "port": self.client_address[1],
                "headers": {name.lower(): value for name, value in self.headers.items()}})
            SCENE.sound_replies_left -= 1
            return SCENE.fault if SCENE.sound_replies_left < 0 else "none"

    def do_CONNECT(self) -> None:
        """As a proxy, it lets nothing through."""
        self.note()
        self.reply(403, b"")

    def do_GET(self) -> None:
        fault = self.note()
        time.sleep(SCENE.delay)
        known = SCENE.counts.get(self.path[-5:], {})
        lines = [OTHER_LINES, *(f"{suffix}:{count}" for suffix, count in known.items())]
        body = "\r\n".join(lines).encode()
        if fault == "none":
            self.reply(200, body, {"Set-Cookie": "visitor=1"})
        else:
            self.spoil(fault, body)

    def spoil(self, fault: str, body: bytes) -> None:
        whole_lines = body[:body.index(b"\n", 500) + 1]
        if fault.isdigit():
            self.reply(int(fault), body, {"Location": "/elsewhere/00000"})
        elif fault == "busy-once":
            SCENE.fault = "none"
            self.reply(429, b"", {"Retry-After": "1"})
        elif fault == "empty":
            self.reply(200, b"")
        elif fault == "page":
            self.reply(200, b"<html><title>Sign in to the hotel's network</title></html>")
        elif fault == "huge":
            self.reply(200, b"\r\n".join([body] * 40))
        elif fault == "cut":
            self.reply(200, whole_lines, {"Content-Length": str(len(body))})
            self.close_connection = True
        elif fault == "cut-chunks":
            self.wfile.write(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")
            self.wfile.write(b"%x\r\n%s\r\n" % (len(whole_lines), whole_lines))
            self.close_connection = True
        elif fault == "silence":
            self.rfile.read(1)
            self.close_connection = True
        else:
            raise ValueError(f"there is no fault {fault}")

    def reply(self, status: int, body: bytes, headers: dict[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    tls: ssl.SSLContext | None = None

    def finish_request(self, request: Any, client_address: Any) -> None:
        try:
            if self.tls:
                request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
                request = self.tls.wrap_socket(request, server_side=True)
            super().finish_request(request, client_address)
        except OSError:
            pass  # The client has cancelled, or has refused the certificate.
        finally:
            request.close()


def obey(command: str, words: list[str]) -> str:
    if command == "add":
        SCENE.counts.setdefault(words[0][:5], {})[words[0][5:]] = int(words[1])
    elif command == "fault":
        SCENE.fault, SCENE.sound_replies_left = words[0], int(words[1]) if words[1:] else 0
    elif command == "delay":
        SCENE.delay = float(words[0])
    elif command == "requests":
        requests, SCENE.requests = SCENE.requests, []
        return json.dumps(requests)
    else:
        raise ValueError(f"there is no command {command}")
    return "ok"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--https", nargs=2, metavar=("CERTIFICATE", "KEY"))
    arguments = parser.parse_args()

    server = Server(("127.0.0.1", 0), Handler)
    if arguments.https:
        server.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        server.tls.load_cert_chain(*arguments.https)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    scheme = "https" if server.tls else "http"
    print(f"{scheme}://127.0.0.1:{server.server_port}/range/", flush=True)
    for line in sys.stdin:
        command, *words = line.split()
        with LOCK:
            print(obey(command, words), flush=True)


if __name__ == "__main__":
    main()
