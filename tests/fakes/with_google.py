"""`python -m tests.fakes.with_google PORT ARGUMENTS…` is the real command, with Google at that local port."""

import sys

from requests.adapters import HTTPAdapter

from kikidasu.cli import main
from tests.fakes.google_server import rerouted


def run(port, *arguments):
    HTTPAdapter.send = rerouted(port)
    main(arguments)


if __name__ == "__main__":
    run(*sys.argv[1:])
