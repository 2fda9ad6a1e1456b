"""Screens take one action at a time and say what to show. They know nothing of their host."""
