"""Names and lines."""
import re
import textwrap

NOTICE = "Generated from data/openapi by ./dev clients. Do not edit."
WIDTH = 120


def pascal(name: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in name.split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def wrapped(line: str, indent: int, continued: int) -> str:
    """Breaks it only outside quotes: after a comma, a semicolon or an arrow, or between the values of a union."""
    joined = re.sub(r'"[^"]*"|(?<![,;&])(?<!=>)(?<!" \|) ', lambda match: match[0].replace(" ", "\0"), line)
    return textwrap.fill(joined, WIDTH, initial_indent=" " * indent, subsequent_indent=" " * continued,
                         break_long_words=False, break_on_hyphens=False).replace("\0", " ")
