"""A thermal printer that knows the commands that sudte sends, and fails on any other."""
import re
from dataclasses import dataclass, field

PLAIN_COMMAND = re.compile(rb"\x1b@|\x1c\.|\x1b[t3aEJ].|\x1dB.|\x1dVB\x00", re.S)


@dataclass
class Printout:
    lines: list[str] = field(default_factory=lambda: [""])
    codes: list[str] = field(default_factory=list)
    pictures: list[bytes] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(" ".join(self.lines).split())


def printed(data: bytes, dots: int) -> Printout:
    """`dots` is the width of the printer's head."""
    assert data.startswith(b"\x1b@") and data.endswith(b"\x1dVB\x00") and b"\x1bt\x02" in data
    paper, at, letter_dots = Printout(), 0, 12
    while at < len(data):
        if command := PLAIN_COMMAND.match(data, at):
            at = command.end()
        elif data.startswith(b"\x1b!", at):
            letter_dots, at = 9 if data[at + 2] & 1 else 12, at + 3
        elif data.startswith(b"\x1d(k", at):
            call = data[at + 5:(at := at + 5 + int.from_bytes(data[at + 3:at + 5], "little"))]
            paper.codes += [call[3:].decode()] if call.startswith(b"1P0") else []
        elif data.startswith(b"\x1dv0", at):
            width, height = (int.from_bytes(data[start:start + 2], "little") for start in (at + 4, at + 6))
            assert width * 8 <= dots
            paper.pictures.append(data[at + 8:(at := at + 8 + width * height)])
        elif data[at] == ord("\n"):
            paper.lines.append("")
            at += 1
        else:
            assert data[at] >= 0x20 and data[at] != 0x7F, data[at:at + 8]
            paper.lines[-1] += data[at:(at := at + 1)].decode("cp850")
            assert len(paper.lines[-1]) * letter_dots <= dots, paper.lines[-1]
    return paper
