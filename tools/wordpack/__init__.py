"""Builds the word pack. docs/words.md says how to run it."""
