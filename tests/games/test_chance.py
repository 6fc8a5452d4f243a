from collections import Counter

from games.api.chance import QuickChance, SecretChance


def test_a_tables_draws_never_change_and_resume_from_their_count():
    chance = SecretChance(bytes(32))
    draws = [chance.below(1000) for _ in range(4)]
    assert draws == [400, 896, 41, 285]
    assert SecretChance(bytes(32), draws=3).below(1000) == draws[3]


def test_every_order_is_as_likely():
    for chance in (SecretChance(b"key"), QuickChance(1)):
        orders = Counter()
        for _ in range(6000):
            chance.shuffle(cards := [1, 2, 3])
            orders[tuple(cards)] += 1
        assert len(orders) == 6
        assert all(900 < count < 1100 for count in orders.values())
