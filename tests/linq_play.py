"""Playing LINQ from Python, for tests."""

PLAYERS = ["Erik", "Melissa", "Shane", "Mia"]
HOLDERS = ("Melissa", "Mia")
WRONG = ("Erik", "Shane")


def speak(match, clues=None):
    for player, clue in zip(match.players, clues or ["something"] * 12, strict=False):
        match.clue(player, clue)


def finish(match, early=None, late=None):
    """Play to the reveal. Anyone not named in `early` or `late` guesses right in round two."""
    early, late = early or {}, late or {}
    speak(match)
    for player in match.players:
        match.guess(player, early.get(player))
    speak(match)
    for player in match.players:
        match.guess(player, None if player in early else late.get(player, match._holders))
    return match
