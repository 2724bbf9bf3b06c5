"""Speed Metal D&D: a patch on B/X, from the Abraxarba blog."""
