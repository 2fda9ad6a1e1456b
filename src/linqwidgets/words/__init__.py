"""Words: what counts as one, and lists of them."""
