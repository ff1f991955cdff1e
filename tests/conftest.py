import fcntl
import os
import sys

import pytest

from engine.site.checkout import PROJECT
from engine.site.sources import Sources
from tests.support.packages import NO_NODE, bundle_of, install, run


@pytest.fixture(scope="session")
def sources():
    """Reading them is most of the time that bundling takes."""
    return Sources(PROJECT)


@pytest.fixture(scope="session")
def bundled(sources):
    return bundle_of(sources)


@pytest.fixture(scope="session")
def distributions(tmp_path_factory):
    """A folder with the sdist, and the wheel that is built from it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "distributions"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # one worker builds them for all
        if not any(folder.glob("*.whl")):
            run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, PROJECT)
    return folder


@pytest.fixture(scope="session")
def installed(distributions, tmp_path_factory):
    """The folder of programs of an environment that has the wheel and nothing else."""
    return install(tmp_path_factory.mktemp("wheel"), next(distributions.glob("*.whl")), "--no-index", env=NO_NODE)
