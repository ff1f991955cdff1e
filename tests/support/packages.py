"""Bundles Surefoot, and installs it as its users do, into a new virtual environment outside the checkout."""

import os
import subprocess
import sys
import venv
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


def install(folder, *what, **options):
    """The new environment's folder of programs, which has `python` and `surefoot`."""
    venv.create(folder / "venv")
    run(sys.executable, "-m", "pip", "--python", folder / "venv/bin/python", "install", *what, cwd=folder, **options)
    return folder / "venv/bin"
