"""The site's form for a printable pack."""

from ..linq import Deck
from ..screens.base import Action, Reply, Screen, View, argument, download, whole_number
from ..screens.decks import DECK_CHOICES, chosen_deck, deck_preview
from .plan import GAMES, MOST_MATCHES, PAPERS, Plan, fresh_seed


class PackScreen(Screen):
    def ask_read_deck(self, action: Action) -> Reply:
        return deck_preview(chosen_deck(action) or Deck())

    def ask_pack(self, action: Action) -> Reply:
        # These bring in the QR library and the puzzles, which the form alone doesn't need.
        from .linq_sheets import seating
        from .pack import make_pack

        seed = argument(action, "seed", str).strip()
        if action.get("games") == "numberlink":
            # The form hides these fields then, so nobody could mend a mistake in them.
            action = action | {"deck": None, "matches": "1"}
            seed = seed if seed.isdigit() else ""
        plan = Plan(
            pupils=whole_number(action, "pupils", "The number of pupils"),
            deck=chosen_deck(action) or Deck(),
            seed=whole_number(action, "seed", "The seed") if seed else fresh_seed(),
            matches=whole_number(action, "matches", "The number of matches"),
            paper=argument(action, "paper", str),
            games=argument(action, "games", str),
            site=argument(action, "site", str),
        )
        pack = make_pack(plan)
        made = {"seed": str(plan.seed), "seating": seating(plan), "pages": pack.pages}
        if argument(action, "save", bool):
            return made | download(f"class-pack-{plan.seed}.html", "text/html", pack.html())
        return made | {"printable": pack._asdict()}

    def _describe(self) -> View:
        return {
            "decks": DECK_CHOICES,
            "papers": PAPERS,
            "games": GAMES,
            "most_matches": MOST_MATCHES,
        }
