"""Reads a word list as a teacher has it, and says what was made of anything unusual."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from .._files import UnreadableFile, check_size, decode
from .._prose import listed, quoted
from .headings import heading_columns, is_title
from .rows import Row, split_rows, too_many_words, unmarked
from .spelling import MAX_LETTERS, MAX_MEANING, MAX_WORDS, fold, tidy

_MOST_WORDS_IN_A_PHRASE = 4
_MOST_TITLE_ROWS = 6
_EXAMPLES = 8

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or locked Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text file",
}
_NUMBER = re.compile(r"[(#]?\d+(?:\.0)?[.)]?|[-•*·]")


@dataclass
class WordList:
    """Each word with its meaning, which may be empty, and notes on how the list was read."""

    meanings: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def read_list_file(data: bytes, encoding: str | None = None) -> WordList:
    check_size(data)
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise UnreadableFile(f"This is {kind}. Save it as .xlsx or CSV, or paste the words in.")
    if data.startswith(b"PK\x03\x04"):
        from .spreadsheet import read_spreadsheet

        return _interpret(*read_spreadsheet(data))
    if encoding:
        try:
            return read_list(data.decode(encoding))
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise UnreadableFile(f"Line {line} is not in the encoding {encoding}.") from None
    text = decode(data)
    is_guess = not text.isascii() and text.encode("cp1252", "replace") == data
    return _interpret(split_rows(text), _check_guessed_encoding(text) if is_guess else [])


def read_list(text: str) -> WordList:
    check_size(text)
    return _interpret(split_rows(text), [])


def _check_guessed_encoding(text: str) -> list[str]:
    """A file doesn't say which Windows encoding it has. Western European fits, or we stop."""
    misfit = re.compile(r"[À-ÿ]{4}|(?<![A-Za-z])[À-ÿ]{3}(?![A-Za-z])|[¢-¾×÷ƒ†‡ˆ‰‹›˜](?=[^\W\d_])")
    for number, line in enumerate(text.splitlines(), 1):
        found = misfit.search(re.sub("[«»·°\xad]", " ", line))
        if found or "Ã©" in line:
            raise UnreadableFile(
                f"Line {number} comes out as {quoted(line)}, so the file is in an older encoding "
                "that can't be told for sure. Save it as “CSV UTF-8” or .xlsx, or paste it in."
            )
    return ["Read as Windows text for Western European languages. Check the accents."]


def _interpret(rows: list[Row], notes: list[str]) -> WordList:
    # Rules under a heading, and the blank rows of a table, hold nothing.
    rows = [row for row in rows if re.search(r"[^\s\-=_:|•*·–—]", "".join(row.cells))]
    rows, columns = _without_headings(rows, notes)
    entries = _by_columns(rows, *columns, notes) if columns else _without_header(rows, notes)
    result = WordList(notes=notes)
    first_seen: dict[str, int] = {}
    repeats, phrases = [], []
    for count, (line, raw, meaning) in enumerate(entries, 1):
        if count > MAX_WORDS:
            raise too_many_words()
        word, meaning = _entry(line, raw, meaning)
        if fold(word) in first_seen:
            repeats.append(f"{quoted(word)} on line {line}")
            continue
        first_seen[fold(word)] = line
        result.meanings[word] = meaning
        if " " in word:
            phrases.append(f"{quoted(word)} on line {line}")
    if not result.meanings:
        raise UnreadableFile("There are no words in this list.")
    first, *others = result.meanings
    if first[0].isupper() and len(others) > 2 and all(word.islower() for word in others):
        notes.append(f"Kept {quoted(first)} as a word. If it is a title, take it out.")
    if repeats:
        notes.append(f"Repeated, and kept once: {_some(repeats)}.")
    if phrases:
        notes.append(f"More than one word, and kept as one card: {_some(phrases)}.")
    return result


def _without_headings(
    rows: list[Row], notes: list[str]
) -> tuple[list[Row], tuple[int, int | None] | None]:
    start, columns = 0, None
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        above_are_titles = index == start or all(
            sum(map(bool, above.cells)) < sum(map(bool, row.cells)) or " " in "".join(above.cells)
            for above in rows[start:index]
        )
        # On its own, a long line that happens to hold "word" is the list.
        could_be_header = index + 1 < len(rows) or len(row.cells) <= 2
        if above_are_titles and could_be_header and (columns := heading_columns(row)):
            start = index + 1
            break
        if index == start and is_title(row, rows[index + 1 :]):
            start += 1
    for row in rows[:start]:
        text = quoted(", ".join(filter(None, row.cells)))
        notes.append(f"Line {row.line}, {text}, is a heading and not a word.")
    body = rows[start:]
    if columns and columns[1] is None and any(sum(map(bool, row.cells)) > 1 for row in body):
        # A lone "Words" above a comma-separated line names no column.
        columns = columns if sum(map(bool, rows[start - 1].cells)) > 1 else None
    if start:
        header = rows[start - 1].cells
        if columns and columns[1] is not None:
            notes.append(f"The column {quoted(header[columns[1]])} gives the meanings.")
        if columns:
            body = [row for row in body if row.cells != header]
        if columns and columns[1] == len(header) - 1:
            body = [_rejoined(row, len(header) - 1) for row in body]
    return body, columns


def _rejoined(row: Row, last: int) -> Row:
    """Where commas separate, a meaning with a comma of its own has been split."""
    if row.separator != "," or len(row.cells) <= last + 1:
        return row
    return row._replace(cells=[*row.cells[:last], ", ".join(filter(None, row.cells[last:]))])


def _by_columns(
    rows: list[Row], word: int, meaning: int | None, notes: list[str]
) -> Iterator[tuple[int, str, str]]:
    unread = []
    for row in rows:
        cells = dict(enumerate(row.cells))
        said, meant = cells.pop(word, ""), "" if meaning is None else cells.pop(meaning, "")
        spare = [cell for cell in cells.values() if cell and not _NUMBER.fullmatch(cell)]
        if not said and (meant or spare):
            raise UnreadableFile(f"Line {row.line} has no word in the column of words.")
        unread += spare[:1]
        if said:
            yield row.line, said, meant
    if unread:
        notes.append(f"Other columns are left out, such as {quoted(unread[0])}.")


def _without_header(rows: list[Row], notes: list[str]) -> Iterator[tuple[int, str, str]]:
    if len(rows) == 1 and len(rows[0].cells) > 2:
        label, colon, first = rows[0].cells[0].rpartition(": ")
        if colon:
            notes.append(f"{quoted(label)} is a heading and not a word.")
            rows[0].cells[0] = first
    table = [(row, _without_numbering(row.cells)) for row in rows]
    # A numbered line that was never filled in is blank.
    table = [(row, cells) for row, cells in table if cells]
    seconds = [cells[1] for _, cells in table if len(cells) > 1]
    wordy = sum(len(cell.split()) > 2 for cell in seconds) * 4 > len(seconds)
    long_rows = sum(len(cells) > 2 for _, cells in table)
    if (
        not wordy
        and (len(table) == 1 or long_rows * 2 >= len(seconds) > 0)
        and rows[0].separator != " "
    ):
        if len(table) > 1:
            notes.append(
                "Every column is read as words. For meanings, head two “Word” and “Meaning”."
            )
        yield from ((row.line, cell, "") for row, cells in table for cell in cells)
        return
    if any(len(cells) > 2 and row.separator != "," for row, cells in table):
        notes.append("Columns after the second are left out.")
    for row, cells in table:
        word, meaning, *_ = *_rejoined(row._replace(cells=cells), 1).cells, ""
        yield row.line, word, meaning


def _without_numbering(cells: list[str]) -> list[str]:
    filled = [cell for cell in cells if cell]
    if filled and _NUMBER.fullmatch(filled[0]) and (len(filled) > 1 or not filled[0].isdigit()):
        return filled[1:]
    return filled


def _entry(line: int, raw: str, meaning: str) -> tuple[str, str]:
    word, meaning = tidy(unmarked(raw)), tidy(meaning)
    if not meaning and (bracketed := re.fullmatch(r"([^()]+?)\s\((.+)\)", word)):
        word, meaning = bracketed.groups()
    word = word.strip('"“”„«»*').rstrip(",;").removesuffix("." * (word.count(".") == 1)).strip()
    if len(word) > 2 and word[0] in "'‘" and word[-1] in "'’":
        word = word[1:-1]
    cause = None
    if "\ufffd" in word + meaning or "??" in word:
        cause = "some of its letters were lost when the file was saved. Save it as “CSV UTF-8”"
    elif not any(character.isalpha() for character in word):
        cause = "it has no letters"
    elif len(word) > MAX_LETTERS or len(word.split()) > _MOST_WORDS_IN_A_PHRASE:
        cause = "it is too long for a card. Put one word on a line, or commas between words"
    elif re.search(r"[,;|]|^=|^#[A-Z/0]+[!?]?$", word):
        cause = "it is not one word. Separate all the words in the same way, and use no formulas"
    elif not (word + meaning).replace("\u200c", "").replace("\u200d", "").isprintable():
        cause = "it has a character that can't be printed"
    elif len(meaning) > MAX_MEANING:
        cause = f"its meaning is longer than {MAX_MEANING} letters"
    if cause:
        raise UnreadableFile(f"Line {line}, {quoted(raw)}, can't go on a card: {cause}.")
    return word, meaning


def _some(examples: list[str]) -> str:
    more = len(examples) - _EXAMPLES
    return listed(examples[:_EXAMPLES] + [f"{more} more"] * (more > 0))
