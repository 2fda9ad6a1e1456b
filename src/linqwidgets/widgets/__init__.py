"""Thin anywidget wrappers around the screens."""
