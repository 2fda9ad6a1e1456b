"""Solving Numberlink exactly. Only `arrays` needs numpy; reading a table needs none."""
