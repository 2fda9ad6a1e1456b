"""Works out which words each word is made from, and how sure that is.

Spelling proposes a base, and meaning has to agree: "baker" is from "bake", but "mother" is not
from "moth".
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from linqwidgets.words.lexicon import Tie

from .vocabulary import doubles_its_last_letter, inflected_from, unaccented
from .wordnet import WordNet

_SUFFIXES = """er or ar ist ian an ess ee y ly ish ful less ness ment ion ation ition ity al ial ous
    ious ic ical ive able ible en ize ise ify ship hood dom ism ery ry ary age ance ence ant ent
    ure th like ward ling let ie ern ed ing s"""
# These seldom end a word by accident, as "er" and "y" do.
_TRANSPARENT = ("ful", "less", "ness", "ish")
_PREFIXES = "un re dis mis in im il ir non pre en"
_RESPELLINGS = """our/or re/er is/iz ys/yz ce/se ll/l gue/g ae/e oe/e mme/m ough/ow oul/ol ium/um
    y/i y/a ey/y sc/sk mou/mu mum/mom ge/g ie/y xe/x"""

# Cosines between a word and its base.
_CLOSE, _NEAR, _RELATED, _FAINT = 0.5, 0.38, 0.3, 0.15
# The weight from which a sense counts as a word's everyday one.
_MAIN_SENSE = 0.75


class Forms:
    def __init__(
        self,
        sizes: Mapping[str, int],
        wordnet: WordNet,
        pronunciations: Mapping[str, list[str]],
        likeness: Callable[[str, str], float],
    ) -> None:
        self._sizes, self._wordnet = sizes, wordnet
        self._pronunciations, self._likeness = pronunciations, likeness

    def bases(self, word: str) -> dict[str, Tie]:
        found: dict[str, Tie] = {}
        for finder in (self._spellings, self._inflections, self._derivations, self._parts):
            for base, tie in finder(word):
                if base != word and found.get(base, Tie.DOUBTFUL) is Tie.DOUBTFUL:
                    found[base] = tie
        return found

    def _spellings(self, word: str) -> Iterator[tuple[str, Tie]]:
        if not word.isascii():
            # "cafe" can only be "café", but "rose" need not be "rosé".
            yield unaccented(word), Tie.DOUBTFUL if unaccented(word) in self._sizes else Tie.SPELT
        respelt = {
            word[: found.start()] + new + word[found.end() :]
            for old, new in (change.split("/") for change in _RESPELLINGS.split())
            for found in re.finditer(old, word)
        }
        sounds = set(self._pronunciations.get(word, ()))
        for synset, weight in self._wordnet.weighted_senses(word):
            for other in synset.words:
                alike = other < word and sounds & set(self._pronunciations.get(other, ()))
                if other in self._sizes and (other in respelt or alike):
                    sure = weight >= _MAIN_SENSE or self._likeness(word, other) >= _CLOSE
                    yield other, Tie.SPELT if sure else Tie.DOUBTFUL

    def _inflections(self, word: str) -> Iterator[tuple[str, Tie]]:
        own_parts = self._wordnet.parts_of_speech(word)
        irregular = {base for base, _ in self._wordnet.irregular.get(word, ())}
        for base, part in inflected_from(word, self._wordnet):
            likeness = self._likeness(word, base)
            if base not in self._sizes:
                continue
            if not own_parts:
                # WordNet has no pronouns or the like, so "his" would pass for the plural of "hi".
                sure = self._sizes[word] >= self._sizes[base] or likeness >= _RELATED
            elif base in irregular and part == "v" and not word.endswith(("ing", "ed")):
                # "saw" and "left" are also words in their own right.
                obscure = len(self._wordnet.senses[word]) == 1 and not self._wordnet.uses(word)
                sure = (obscure or own_parts <= {"a", "r"}) and likeness >= _RELATED
            else:
                sure = likeness >= (_CLOSE if part == "a" else _RELATED)
            if sure:
                yield base, Tie.INFLECTED
            elif base in irregular or (part != "a" and likeness >= _FAINT):
                yield base, Tie.DOUBTFUL

    def _derivations(self, word: str) -> Iterator[tuple[str, Tie]]:
        pointed, mentioned = self._evidence(word)
        affixed = set(_without_an_affix(word))
        for base in sorted(affixed | set(pointed)):
            if base not in self._sizes or len(base) < 3 or (len(base), base) > (len(word), word):
                continue
            likeness = self._likeness(word, base)
            linked, explained = pointed.get(base, 0.0), mentioned.get(base, 0.0)
            if base in affixed:
                plain = max(linked, explained) >= _MAIN_SENSE
                needed = _RELATED if plain else _NEAR if explained else _CLOSE
                sure = likeness >= needed and (explained or word not in self._wordnet.senses)
                sure = sure or (plain and word.endswith(_TRANSPARENT))
            else:
                sure = linked >= _MAIN_SENSE and likeness >= _CLOSE
            if sure:
                yield base, Tie.DERIVED
            elif likeness >= (_FAINT if explained else _NEAR):
                yield base, Tie.DOUBTFUL

    def _evidence(self, word: str) -> tuple[dict[str, float], dict[str, float]]:
        """The words that WordNet derives this from, and those that it explains it by."""
        pointed: dict[str, float] = defaultdict(float)
        mentioned: dict[str, float] = defaultdict(float)
        for synset, weight in self._wordnet.weighted_senses(word):
            others = synset.words + re.findall("[a-z]+", synset.definition)
            for symbol, other in self._wordnet.related(word, synset):
                # An attribute's pointer finds "strong" for "strength", but "big" for "size" too.
                derives = symbol in ("+", "\\", "<") or (symbol == "=" and word.endswith("th"))
                if derives and other[0] == word[0]:
                    pointed[other] = max(weight, pointed[other])
                others.append(other)
            others += [base for other in others for base, _ in inflected_from(other, self._wordnet)]
            for other in others:
                mentioned[other] = max(weight, mentioned[other])
        return pointed, mentioned

    def _parts(self, word: str) -> Iterator[tuple[str, Tie]]:
        if word not in self._wordnet.senses and inflected_from(word, self._wordnet):
            return
        affixes = _SUFFIXES.split() + _PREFIXES.split()
        for cut in range(3, len(word) - 2):
            halves = word[:cut], word[cut:]
            if all(self._sizes.get(half, 99) <= 35 and half not in affixes for half in halves):
                mentioned = self._evidence(word)[1]
                closeness = sum(self._likeness(word, half) for half in halves)
                if closeness >= _RELATED or any(half in mentioned for half in halves):
                    yield from ((half, Tie.PART) for half in halves)


def _without_an_affix(word: str) -> Iterator[str]:
    for prefix in _PREFIXES.split():
        if word.startswith(prefix):
            yield word.removeprefix(prefix)
    for suffix in _SUFFIXES.split():
        if word.endswith(suffix) and len(stem := word.removesuffix(suffix)) >= 3:
            before_vowel = suffix[0] in "aeiouy"
            if not (suffix in ("er", "ed", "ing", "y") and doubles_its_last_letter(stem)):
                yield stem
            if before_vowel:
                yield from (stem + "e", stem + "y")
            if before_vowel and stem[-1] == stem[-2]:
                yield stem[:-1]
            if stem.endswith("i"):
                yield stem[:-1] + "y"
