import pytest
from hypothesis import settings

from linqwidgets import _data
from linqwidgets.linq import language
from linqwidgets.words import association, lexicon, meanings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def no_pack():
    """As on the site with no connection."""

    def refuse(name):
        raise OSError(name)

    loaded = (
        lexicon.lexicon_lines,
        meanings.meanings,
        association.associations,
        language.is_english,
    )
    for loader in loaded:
        loader.cache_clear()
    _data.fetch_with(refuse)
    yield
    _data.fetch_with(None)
