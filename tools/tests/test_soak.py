from games.registry import GAMES
from tests.conftest import require
from tools.soak import audit
from tools.soak.storm import weather


async def test_a_short_soak_loses_nothing(tmp_path):
    require("ngircd")
    tally = await weather(tmp_path, kills=12, seed=1)
    assert list(audit.faults(tmp_path)) == []
    assert tally["kills"] == 12
    figures = audit.figures(tmp_path)
    assert sum(name.startswith("moves by people") for name in figures) == 2 * len(GAMES)
    assert figures["games finished: daily"]
    assert figures["games with house cards"]
