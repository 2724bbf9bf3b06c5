"""Markdown notes that anyone at the table can write."""
