"""The public data sets that may lie beside the checkout."""

from pathlib import Path

import pytest

SHARED = Path(__file__).parents[3] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the public data in ../shared is not part of a clone")
