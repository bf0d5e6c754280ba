"""An SMTP server that insists on TLS and a log-in, with a certificate of its own."""
import email
import email.policy
import ssl
import subprocess
from pathlib import Path
from typing import Any

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from .process import free_port
from .waiting import eventually


def make_certificate(folder: Path) -> tuple[Path, ssl.SSLContext]:
    """A self-signed one for 127.0.0.1: the file to trust, and a server's context."""
    certificate, key = folder / "tls.pem", folder / "tls.key"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                    "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate,
                    "-keyout", key], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return certificate, context


class Mailbox:
    """Put SMTP replies in `refusals`, and the next messages get them."""
    PASSWORD = "clave-del-correo"

    def __init__(self, folder: Path) -> None:
        certificate, context = make_certificate(folder)
        port = free_port()
        self.flags: dict[str, Any] = {
            "smtp": f"smtp://caja:{self.PASSWORD}@127.0.0.1:{port}", "smtp_ca_file": certificate,
            "mail_from": "facturas@example.com"}
        self.refusals: list[str] = []
        self.messages: list[Any] = []
        self._server = Controller(self, "127.0.0.1", port, ready_timeout=30, server_hostname="localhost",
                                  tls_context=context, require_starttls=True, auth_required=True,
                                  authenticator=self._authenticate)
        self._server.start()

    def _authenticate(self, *arguments: Any) -> AuthResult:
        return AuthResult(success=arguments[-1].password == self.PASSWORD.encode(), handled=False)

    async def handle_DATA(self, server: Any, session: Any, envelope: Any) -> str:
        if self.refusals:
            return self.refusals.pop(0)
        message: Any = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.recipients = envelope.rcpt_tos
        self.messages.append(message)
        return "250 OK"

    def wait_for(self, count: int) -> list[Any]:
        eventually(lambda: len(self.messages) >= count)
        return self.messages

    def close(self) -> None:
        self._server.stop()
