"""The levels that cost most to verify: each game's most pieces, and a proof that runs longest."""

import json

LAST_TICK = 36000


def level(game, pieces, moves, **more):
    # The proof is not outdated, so its check ends with its replay, with no search to mend it.
    return {"format": 2, "game": game, **more, "pieces": pieces,
            "proof": {"version": 1, "simulation": 99, "moves": [
                {"tick": tick, "type": kind, "values": values} for tick, kind, values in moves]}}


def rope():
    """A candy that hangs for good, on 32 ropes, among spinning spikes."""
    pieces = [{"type": "candy", "at": [5, 14]}, {"type": "mouth", "at": [0, 0]}]
    pieces += [{"type": "pin", "at": [x, y], "length": 12} for x in range(1, 9) for y in (20, 21)]
    pieces += [{"type": "grab", "at": [x, y], "reach": 5}
               for x in range(3, 7) for y in range(15, 19)]
    pieces += [{"type": "spikes", "at": [x, y], "size": [1, 1], "spin": 180}
               for x in range(2, 10) for y in range(8)]
    return level("rope", pieces, [(LAST_TICK, "cut", [2, 50])], rows=22)


def chick():
    """120 enemies and a line of many pieces, with chicks that are walled in and so last."""
    pieces = [{"type": "ground", "at": [0, y], "size": [10, 1]} for y in (0, 2)]
    pieces += [{"type": "ground", "at": [x, 1]} for x in (0, 9)]
    pieces += [{"type": "chick", "at": [x, 1]} for x in range(2, 8)]
    pieces += [{"type": "hole", "at": [x, 20], "enemies": 30} for x in (1, 3, 5, 7)]
    pieces += [{"type": "boulder", "at": [x, y]} for x in (1, 3, 5, 7) for y in (11, 13, 15, 17)]
    zigzag = [value for n in range(100) for value in (75 + 6 * n, 400 + 30 * (n % 2))]
    return level("chick", pieces, [(0, "draw", zigzag), (LAST_TICK, "draw", zigzag[:4])],
                 rows=22, ink=60)


def breakout():
    """The bot, on a wall that heals and grows."""
    pieces = [{"type": kind, "at": [0, y], "size": [14, 1]}
              for y in range(4, 18) for kind in [("healer", "seed")[y % 2]]]
    return level("breakout", pieces, [(0, "bot", [1]), (LAST_TICK, "launch", [])])


def runner():
    return level("runner", [], [(LAST_TICK, "press", [])], distance=2000, speed="top")


print(json.dumps([rope(), chick(), breakout(), runner()]))
