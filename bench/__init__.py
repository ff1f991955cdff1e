"""Benchmarks. Each module has a `main()` that prints its rows."""
