"""Starts a command as a terminal would."""

import signal
import subprocess
import sys
from pathlib import Path


def start_on_terminal(terminal, *arguments):
    """Return the command's process, in a group of its own that a test can send Ctrl+C to."""
    return subprocess.Popen(
        [sys.executable, "-m", "engine", *arguments],
        cwd=Path(__file__).parents[2],
        stderr=terminal,
        process_group=0,
        # A suite that runs in a shell's background ignores the signal, and its children would too.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
