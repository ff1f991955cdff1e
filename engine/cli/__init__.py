"""The command line. CPython only."""
