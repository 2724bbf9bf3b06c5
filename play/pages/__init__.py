"""The browser's side of play: whole pages, live regions and panels."""
