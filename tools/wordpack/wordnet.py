"""Reads WordNet 3.0's database files."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_SENSE_TYPES = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


class Pointer(NamedTuple):
    symbol: str
    target: str
    # Places among the two synsets' words, from 1. Both are 0 when whole synsets are related.
    source_word: int
    target_word: int


class Synset(NamedTuple):
    words: list[str]
    pointers: list[Pointer]
    definition: str
    examples: str


class Sense(NamedTuple):
    synset: str
    number: int
    uses: int


class WordNet:
    """Synsets are keyed by part of speech and offset, as in "n00312932"."""

    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.senses: dict[str, list[Sense]] = {}
        self.irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for part, name in _FILES.items():
            for line in (folder / f"data.{name}").read_text().splitlines():
                if not line.startswith(" "):
                    self.synsets[part + line[:8]] = _synset(line)
            for line in (folder / f"{name}.exc").read_text().splitlines():
                form, *bases = line.split()
                self.irregular[form] += [(base, part) for base in bases]
        for line in (folder / "index.sense").read_text().splitlines():
            key, offset, number, uses = line.split()
            word, kind = key.split("%")
            sense = Sense(_SENSE_TYPES[kind[0]] + offset, int(number), int(uses))
            self.senses.setdefault(word, []).append(sense)

    def parts_of_speech(self, word: str) -> set[str]:
        return {sense.synset[0] for sense in self.senses.get(word, ())}

    def uses(self, word: str) -> int:
        """How often the word occurs in WordNet's tagged texts."""
        return sum(sense.uses for sense in self.senses.get(word, ()))

    def weighted_senses(self, word: str) -> list[tuple[Synset, float]]:
        """Each sense, with 1 for the one that comes to mind first and less for the others."""
        senses = self.senses.get(word, [])
        weights = [
            (sense.uses + 1) ** 0.5 / sense.number**0.7 * (1 if sense.synset[0] == "n" else 0.7)
            for sense in senses
        ]
        return [
            (self.synsets[sense.synset], weight / max(weights))
            for sense, weight in zip(senses, weights, strict=True)
        ]

    def related(self, word: str, synset: Synset) -> list[tuple[str, str]]:
        """The pointer symbol and the word, for everything that this sense points to."""
        found = []
        for symbol, target, source_word, target_word in synset.pointers:
            words = self.synsets[target].words
            if not source_word:
                found += [(symbol, other) for other in words[:2]]
            elif synset.words[source_word - 1] == word:
                found.append((symbol, words[target_word - 1]))
        return found


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = [re.sub(r"\(.*", "", word).lower() for word in fields[4:end:2]]
    pointers = []
    for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4):
        symbol, offset, part, places = fields[start : start + 4]
        target = part.replace("s", "a") + offset
        pointers.append(Pointer(symbol, target, int(places[:2], 16), int(places[2:], 16)))
    definition, _, examples = gloss.lower().partition('"')
    return Synset(words, pointers, definition, examples)
