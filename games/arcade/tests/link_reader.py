"""Reads a link by docs/links.md alone, as a check that the page is enough."""

import string
import zlib

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
# From docs/hold-the-line.md. Each piece's name and fields; each field's name, initial and step,
# or else its two choices.
DELAY = ("delay", 0, 0.5)
CHICK = {
    "fields": [("ink", 24, 0.5)],
    "pieces": [("chick", []), ("hole", [("enemies", 6, 1), DELAY]), ("ground", []), ("slope", []),
               ("spikes", []), ("saw", []), ("water", []), ("boulder", [DELAY]), ("no-draw", []),
               ("guide", []), ("seesaw", [("tilt", 0, 5), ("shape", "flat", "spoon")]),
               ("crate", [("shape", "box", "plank")]), ("glass", [])],
    "lines": ["guide"],
    "moves": [("draw", 2)],
}


def value_of(digits):
    return sum(DIGITS.index(digit) * 62 ** place for place, digit in enumerate(reversed(digits)))


class Bits:
    def __init__(self, link):
        code = link[link.rindex("#") + 1:] if "#" in link else link
        assert code[:4] == "Lvl2" and value_of(code[4:6]) == len(code)
        assert value_of(code[-6:]) == zlib.crc32(code[:-6].encode())
        self.rest = "".join(f"{value_of(code[i:i + 9]):053b}" for i in range(6, len(code) - 6, 9))

    def take(self, count):
        taken, self.rest = self.rest[:count], self.rest[count:]
        return int(taken, 2)

    def count(self, order):
        return self.take(2 * self.rest.index("1") + order + 1) - 2 ** order

    def number(self, order):
        count = self.count(order)
        return -(count + 1) // 2 if count % 2 else count // 2

    def text(self):
        return bytes(self.take(8) for _ in range(self.count(2))).decode()

    def fields(self, declared):
        steps = [self.number(1) for _ in range(self.count(0))]
        return {name: step if isinstance(step, str) else initial + count * step
                for (name, initial, step), count in zip(declared, steps) if count}


def read_piece(bits, name, fields, is_line):
    piece = {"type": name, "at": [bits.count(2), bits.count(3)]}
    if bits.take(1):
        piece["size"] = [bits.count(1) + 1, bits.count(1) + 1]
    if bits.take(1):
        piece.update(turn=90 * bits.take(2), flip=bool(bits.take(1)))
    piece.update(bits.fields(fields))
    x = y = 0
    for _ in range(bits.count(4) if is_line else 0):
        x, y = x + bits.number(5), y + bits.number(5)
        piece.setdefault("points", []).append([x, y])
    return {key: value for key, value in piece.items() if value or key not in ("turn", "flip")}


def read_proof(bits, declared):
    proof = {"version": bits.count(0) + 1, "simulation": bits.count(0) + 1, "moves": []}
    last, tick = {}, 0
    for _ in range(bits.count(2)):
        tick += bits.count(3)
        name, width = declared[bits.count(0)]
        before, values = last.get(name, []), []
        for i in range(bits.count(2) if bits.take(1) else len(before)):
            if i >= width:
                values.append(values[i - width] + bits.number(5))
            else:
                values.append((before[i] if i < len(before) else 0) + bits.number(2))
        last[name] = values
        proof["moves"].append({"tick": tick, "type": name, "values": values})
    return proof


def read_chick_link(link):
    bits = Bits(link)
    level = {"format": 2, "game": bits.text(), "title": bits.text(), "author": bits.text(),
             "rows": bits.count(5), "seed": bits.count(0), **bits.fields(CHICK["fields"]),
             "pieces": []}
    name, fields = CHICK["pieces"][0]
    for _ in range(bits.count(3)):
        if bits.take(1):
            name, fields = CHICK["pieces"][bits.count(2)]
        level["pieces"].append(read_piece(bits, name, fields, name in CHICK["lines"]))
    if bits.take(1):
        level["proof"] = read_proof(bits, CHICK["moves"])
    assert "1" not in bits.rest
    usual = {"title": "", "author": "", "rows": 17, "seed": 0}
    return {key: value for key, value in level.items() if usual.get(key) != value}
