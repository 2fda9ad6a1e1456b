"""A whole room: printable packs, and seat cards for phones."""
