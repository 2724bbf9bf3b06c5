"""Costs in bare Django requests. Run `.venv/bin/python -m benchmarks`; docs/performance.md has the method."""
