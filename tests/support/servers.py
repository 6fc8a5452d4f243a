"""Real IRC servers on loopback, started from the configs in `ircd/`."""

import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

HOST = "127.0.0.1"
CONFIGS = Path(__file__).parent / "ircd"


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def wait_until(condition, seconds=15):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} did not come true")
        time.sleep(0.02)
    return result


@contextmanager
def scratch_folder():
    """One that `nobody` can reach, as pytest's own folders are private."""
    with tempfile.TemporaryDirectory(prefix="flamewar-") as name:
        (Path(name) / "empty").mkdir()
        yield Path(name)


@contextmanager
def unprivileged(argv, folder, log_name="output.log"):
    """Run a program for the length of the block, as `nobody` if we are root."""
    identity = {}
    if os.geteuid() == 0:
        nobody = pwd.getpwnam("nobody")
        identity = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        for path in (folder, *folder.rglob("*")):
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
    with (folder / log_name).open("wb") as log:
        process = subprocess.Popen(
            argv, stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd=folder, **identity
        )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def _write_config(name, folder, port, link_port=0, extra="", **more):
    text = (CONFIGS / name).read_text() + extra
    for placeholder, value in {"port": port, "linkport": link_port, "dir": folder, **more}.items():
        text = text.replace(f"@{placeholder.upper()}@", str(value))
    (folder / name).write_text(text)
    return folder / name


@contextmanager
def ngircd(port=None, *, certificate=None):
    """Yields the port. With a `trustme` certificate, that port speaks TLS."""
    port = port or free_port()
    with scratch_folder() as folder:
        plain_port, extra = port, ""
        if certificate:
            certificate.private_key_pem.write_to_path(folder / "key.pem")
            certificate.cert_chain_pems[0].write_to_path(folder / "cert.pem")
            plain_port = free_port()
            extra = f"[SSL]\nKeyFile = @DIR@/key.pem\nCertFile = @DIR@/cert.pem\nPorts = {port}\n"
        config = _write_config("ngircd.conf", folder, plain_port, extra=extra)
        with unprivileged([program("ngircd"), "-n", "-f", config], folder):
            wait_until(lambda: listening(port))
            yield port


@contextmanager
def inspircd(*, threshold=10, password="", certificate=None, tls_port=None):
    """InspIRCd with Atheme: accounts, SASL, +g, +R, and flood limits that disconnect.

    Yields the plain port. With a `trustme` certificate, `tls_port` takes clients' certificates.
    """
    port, link_port = free_port(), free_port()
    with scratch_folder() as folder, ExitStack() as running:
        extra = ""
        if certificate:
            certificate.private_key_pem.write_to_path(folder / "key.pem")
            certificate.cert_chain_pems[0].write_to_path(folder / "cert.pem")
            extra = (CONFIGS / "inspircd-tls.conf").read_text()
        more = {"threshold": threshold, "password": password, "tlsport": tls_port}
        config = _write_config("inspircd.conf", folder, port, link_port, extra, **more)
        services = _write_config("atheme.conf", folder, port, link_port)
        server = [program("inspircd"), "--nofork", "--nopid", "--config", config]
        running.enter_context(unprivileged(server, folder))
        wait_until(lambda: listening(port))
        atheme = [program("atheme-services"), "-n", "-c", services, "-D", folder]
        atheme += ["-l", folder / "atheme.log", "-p", folder / "atheme.pid"]
        running.enter_context(unprivileged(atheme, folder, "atheme.out"))
        wait_until(lambda: "finished synching" in (folder / "atheme.out").read_text())
        yield port


@contextmanager
def znc(server_port, password):
    """A bouncer that is on its way to the server. A client's password is `bot/test:PASSWORD`."""
    port = free_port()
    with scratch_folder() as folder:
        config = _write_config("znc.conf", folder, port, server_port, password=password)
        (folder / "configs").mkdir()
        config.rename(folder / "configs" / "znc.conf")
        with unprivileged([program("znc"), "--foreground", "--datadir", folder], folder):
            wait_until(lambda: listening(port))
            yield port
