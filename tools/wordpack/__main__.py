"""Builds both files of the word pack from a folder of sources."""

import argparse
import zlib
from pathlib import Path

import numpy as np

from linqwidgets.words import lexicon as lexicon_reader
from linqwidgets.words import meanings as meanings_reader
from linqwidgets.words.plain import plain_words

from .forms import Forms
from .lexicon import lexicon
from .links import link_strengths
from .meanings import evened, meanings, unit
from .models import Matrix, sentence_vectors, spacy_vectors, token_ranks
from .sounds import read_pronunciations
from .vocabulary import commonest, read_scowl
from .wordnet import WordNet

DATA = Path(__file__).parents[2] / "src/linqwidgets/data"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.wordpack", description=__doc__)
    parser.add_argument(
        "sources", type=Path, help="the folder that holds the sources, at any depth"
    )
    sources: Path = parser.parse_args().sources

    def find(pattern: str) -> Path:
        return next(sources.rglob(pattern), None) or parser.error(f"{sources} has no {pattern}")

    wordnet = WordNet(find("index.sense").parent)
    sizes = read_scowl(find("english-words.10").parent)
    pronunciations = read_pronunciations(find("cmudict.dict"))
    word_vectors = spacy_vectors(find("en_core_web_lg-*/vocab").parent, sizes)
    plain = set(plain_words()) & word_vectors.keys()
    words = commonest({word: sizes[word] for word in word_vectors}, wordnet, token_ranks(), plain)

    def by_word(chosen: list[str]) -> Matrix:
        return evened(np.array([word_vectors[word] for word in chosen]), 0.5)

    def by_sentence(chosen: list[str]) -> Matrix:
        return evened(sentence_vectors(chosen, sources / "sentences.npz"), 0.25)

    # The sentence model is slow, so mere inflections and rare words go without it.
    spaces = [
        dict(zip(word_vectors, by_word(list(word_vectors)), strict=True)),
        dict(zip(words, by_sentence(words), strict=True)),
    ]

    def likeness(word: str, other: str) -> float:
        cosines = [
            space[word] @ space[other] for space in spaces if word in space and other in space
        ]
        return float(np.mean(cosines)) if cosines else 0.0

    forms = Forms(sizes, wordnet, pronunciations, likeness)
    _write(lexicon_reader.FILE, lexicon(sizes, forms, pronunciations))

    common = {*range(meanings_reader.COMMON), *map(words.index, plain)}
    vectors = unit(np.hstack([by_word(words), by_sentence(words)]))
    _write(meanings_reader.FILE, meanings(words, vectors, link_strengths(words, wordnet), common))


def _write(name: str, content: bytes) -> None:
    size = (DATA / name).write_bytes(zlib.compress(content, 9))
    print(f"{name}: {size:,} bytes")


if __name__ == "__main__":
    main()
