"""The real binary, on a real file: the intent to send is on disk before the first byte goes to MH."""
import re
import signal
import subprocess

from support import BINARY, Client, eventually, sale
from support.process import DIES_WITH_PARENT, environment
from support.site import as_arguments


def traced_sale(site):
    """Returns the system calls of a gateway that issues one sale, in the order in which they began and ended."""
    created = site.command("account", "create", file=site.new_issuer().file)
    trace, log = site.folder / "trace", site.folder / "log"
    flags = as_arguments({**site.storage_flags, **site.mh_flags, "listen": "127.0.0.1:0", "wait": 30, "mh_timeout": 30})
    strace = ["strace", "-f", "-y", "-s", "8192", "-o", trace, "-e", "trace=pwrite64,fsync,fdatasync,sendto"]
    # LeakSanitizer cannot work in a process that is being traced.
    with log.open("w") as output, subprocess.Popen(
            [*DIES_WITH_PARENT, *strace, *DIES_WITH_PARENT, BINARY, "serve", *flags], stderr=output,
            env=environment({"ASAN_OPTIONS": "detect_leaks=0"})) as tracer:
        try:
            url = eventually(lambda: re.search(r'"listening","url":"([^"]+)"', log.read_text()))[1]
            Client(url, created["api_keys"]["test"]).issue(sale())
            eventually(lambda: "POST /fesv/recepciondte" in trace.read_text(errors="replace"))
        finally:
            tracer.send_signal(signal.SIGKILL)
    return trace.read_text(errors="replace").splitlines()


def test_the_intent_to_send_is_synced_before_the_first_byte_leaves(site):
    calls = traced_sale(site)
    before_send = calls[:next(at for at, call in enumerate(calls) if "POST /fesv/recepciondte" in call)]
    intent = [at for at, call in enumerate(before_send) if re.search(r"pwrite64\(\d+<[^>]*-wal>.*sending", call)]
    assert intent, "the log holds no document with the status `sending`"
    since = "\n".join(before_send[intent[0]:])
    # Another thread's call may come between the start of a sync and its end.
    synced = r"^(\d+) +f(data)?sync\(\d+<[^>]*-wal>(\) += 0| <unf(.|\n)*^\1 +<\.\.\. f(data)?sync resumed>\) += 0)"
    assert re.search(synced, since, re.MULTILINE), "nothing was synced between the intent and the send"
