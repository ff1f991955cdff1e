import sys

import pytest

from engine.site.bundle import bundle
from engine.site.checkout import PROJECT
from tests.support.packages import NO_NODE, install, run


@pytest.fixture(scope="session")
def bundled():
    return bundle()


@pytest.fixture(scope="session")
def distributions(tmp_path_factory):
    """A folder with the sdist, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("distributions")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, PROJECT)
    return folder


@pytest.fixture(scope="session")
def installed(distributions, tmp_path_factory):
    """The folder of programs of an environment that has the wheel and nothing else."""
    return install(tmp_path_factory.mktemp("wheel"), next(distributions.glob("*.whl")), "--no-index", env=NO_NODE)
