import pytest


@pytest.fixture
def original_deck(monkeypatch):
    """Deals no added card, so that a new one shifts no seeded game."""
    monkeypatch.setattr("games.usenet.rules.decks.ADDED", [])
