"""What `cmake --install` and the Debian package put on a machine, made from the build that is under test."""
import re
import subprocess

from support import BINARY, ROOT, Client, process, run, sale
from support.build import build_inputs


def output_of(*command):
    return subprocess.check_output(command, text=True)


def test_the_installed_binary_runs_the_demo_outside_the_checkout(tmp_path, monkeypatch):
    output_of("cmake", "--install", BINARY.parent, "--prefix", tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bin", "share"]
    assert (tmp_path / "share/man/man1/sudte.1").exists() and (tmp_path / "share/doc/sudte/operations.md").exists()

    monkeypatch.setattr(process, "BINARY", tmp_path / "bin/sudte")
    monkeypatch.chdir(tmp_path)
    demo = process.Process("demo", "--empty", "--listen", "127.0.0.1:0", "--simulator-listen", "127.0.0.1:0")
    try:
        client = Client(demo.wait_for(r"(http://\S+)/v1/documents")[1], demo.wait_for(r"sudte_test_\w+")[0])
        assert client.get(f"/v1/documents/{client.issue(sale())['id']}/pdf").body.startswith(b"%PDF")
        assert client.get("/").status == 200
    finally:
        demo.stop()


def test_the_package_holds_the_service_and_declares_its_libraries(tmp_path):
    output_of("cpack", "--config", BINARY.parent / "CPackConfig.cmake", "-B", tmp_path,
              "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=zstd")
    (package,) = tmp_path.glob("sudte_*.deb")
    modes = {line.split()[-1]: line.split()[0] for line in output_of("dpkg-deb", "-c", package).splitlines()}
    assert modes["./usr/bin/sudte"] == "-rwxr-xr-x" and modes["./etc/sudte/sudte.env"] == "-rw-r-----"
    assert "./usr/lib/systemd/system/sudte.service" in modes
    assert modes["./usr/share/doc/sudte/notices/fonts-lato/copyright"] == "-rw-r--r--"
    depends = output_of("dpkg-deb", "-f", package, "Depends")
    assert all(name in depends for name in ("libsqlite3-0", "libpq5", "libcurl4", "ca-certificates"))


def test_all_that_is_built_into_the_binary_or_linked_by_it_has_its_notice(tmp_path):
    """If this fails, add a package of the missing source to packaging/notices.sh."""
    output_of(ROOT / "packaging/notices.sh", tmp_path)
    # Clang's own headers hold no library.
    files = [str(path) for path in build_inputs() if not path.is_relative_to(ROOT) and "clang" not in path.parts]
    owners = subprocess.check_output(["xargs", "dpkg-query", "--search"], input="\n".join(files), text=True)
    packages = {line.partition(": ")[0] for line in owners.splitlines()}
    sources = set(output_of("dpkg-query", "--show", "--showformat", "${source:Package} ", *packages).split())
    assert {"fonts-lato", "cli11", "sqlite3"} <= sources
    assert sources - {path.parent.name for path in tmp_path.glob("*/copyright")} == set()
    assert "Open Font License" in (tmp_path / "fonts-lato/copyright").read_text()


def test_the_service_keeps_backups_whatever_its_settings_file_held():
    unit = (ROOT / "packaging/sudte.service").read_text()
    [folder] = re.findall(r"^Environment=SUDTE_BACKUP_DIR=(.+)", unit, re.MULTILINE)
    assert f"\nReadWritePaths=-{folder}\n" in unit
    assert re.search(rf"install -d -o sudte .*-m 700 .*{folder}", (ROOT / "packaging/debian/postinst").read_text())


def test_the_manuals_name_every_command_and_every_flag_of_serve():
    manual = (ROOT / "docs/operations.md").read_text()
    man_page = (ROOT / "packaging/sudte.1").read_text()
    commands = re.findall(r"^  ([a-z]+) ", run("--help").stdout, re.MULTILINE)
    assert "serve" in commands
    assert [name for name in commands if f"`sudte {name}" not in manual] == []
    assert [name for name in commands if not re.search(rf'^\.TP\n\.B\w? "?{name}', man_page, re.MULTILINE)] == []

    help_text = run("serve", "--help").stdout
    flags = re.findall(r"^  (--[a-z-]+)", help_text, re.MULTILINE)
    assert "--listen" in flags and [flag for flag in flags if f"`{flag}" not in manual] == []
    for variable in re.findall(r"SUDTE_(\w+)=", (ROOT / "packaging/sudte.env").read_text()):
        assert "--" + variable.lower().replace("_", "-") in flags
