"""Filling a table, with numpy."""
