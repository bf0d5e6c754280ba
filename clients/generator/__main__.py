import argparse
import json
import sys

from . import javascript, php, python
from .description import DESCRIPTION, ROOT

parser = argparse.ArgumentParser(prog="python3 -m generator")
parser.add_argument("action", choices=["write", "check", "describe"],
                    help="write the files; fail if one is stale; or print the merged description")
action = parser.parse_args().action

wanted = {ROOT / "clients" / name: text for language in (javascript, php, python) for name, text in language.files()}
present = {path: path.read_text() for path in [*wanted, *ROOT.glob("clients/php/src/Resource/*")] if path.exists()}
stale = sorted(path for path in {*wanted, *present} if wanted.get(path) != present.get(path))

if action == "describe":
    json.dump(DESCRIPTION, sys.stdout, indent=1)
elif action == "check" and stale:
    sys.exit(f"Run ./dev clients. These differ from data/openapi: {', '.join(path.name for path in stale)}")
elif action == "write":
    for path in stale:
        if path in wanted:
            path.write_text(wanted[path])
        else:
            path.unlink()
