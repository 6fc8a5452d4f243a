from tests.conftest import require
from tools.soak import audit
from tools.soak.storm import weather


async def test_a_short_soak_loses_nothing(tmp_path):
    require("ngircd")
    tally = await weather(tmp_path, kills=12, seed=1)
    assert list(audit.faults(tmp_path)) == []
    assert tally["kills"] == 12
    assert sum(name.startswith("moves by people") for name in audit.figures(tmp_path)) == 6
