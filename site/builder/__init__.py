"""Builds the static site in _site."""
