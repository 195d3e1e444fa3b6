"""`rhythmforest explore`: serve the study's concordance on this computer."""

import logging
import socket
import sys
import threading
import webbrowser
from argparse import ArgumentParser, Namespace

from werkzeug.serving import make_server

from rhythmforest.errors import InputError
from rhythmforest.explore.app import create_app
from rhythmforest.explore.opened import CurrentStudy
from rhythmforest.terminal import say

_LOOPBACK = "127.0.0.1"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=0, metavar="P", help="default: any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: Namespace) -> None:
    if not 0 <= arguments.port <= 65535:
        arguments.refuse("a port is a number from 0 to 65535")
    app = create_app(CurrentStudy())
    try:
        listener = socket.create_server((_LOOPBACK, arguments.port))
    except OSError:
        raise InputError(
            f"Port {arguments.port} is in use or not allowed. Leave out --port to get a free one."
        ) from None
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with listener:
        port = listener.getsockname()[1]
        server = make_server(_LOOPBACK, port, app, threaded=True, fd=listener.fileno())
        address = f"http://{_LOOPBACK}:{port}/?token="
        print(address + app.config["TOKEN"], flush=True)
        say("Open this address in a browser on this computer. Press Ctrl+C to stop.")
        if sys.stdout.isatty() and not arguments.no_browser:
            once = address + app.config["ONE_TIME_TOKEN"]
            threading.Thread(target=webbrowser.open, args=[once], daemon=True).start()
        server.serve_forever()
