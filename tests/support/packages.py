"""Bundles Surefoot, and installs it as its users do, into a new virtual environment outside the checkout."""

import os
import re
import subprocess
import sys
import venv
from contextlib import contextmanager
from unittest.mock import patch

from engine.site import bundle

NO_NODE = {**os.environ, "PATH": ""}


def bundle_of(sources):
    with patch.object(bundle, "Sources", return_value=sources):
        return bundle.bundle()


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def serving(command, **options):
    """The address at which `surefoot` serves the game, and the rest of its output."""
    arguments = [command, "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, env=NO_NODE, **options) as server:
        try:
            yield re.search(r"http\S+", server.stdout.readline())[0], server.stdout
        finally:
            server.terminate()


def install(folder, *what, **options):
    """The new environment's folder of programs, which has `python` and `surefoot`."""
    venv.create(folder / "venv")
    run(sys.executable, "-m", "pip", "--python", folder / "venv/bin/python", "install", *what, cwd=folder, **options)
    return folder / "venv/bin"
