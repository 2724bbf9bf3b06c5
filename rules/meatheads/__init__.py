"""Meatheads v0.1, by blark."""
