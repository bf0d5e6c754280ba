"""An SMTP server on loopback. Prints its port, and then each message as a mail program reads it, in JSON.

Arguments: plain, starttls or smtps; and a PEM file with its certificate and key.
"""

import asyncio
import email
import email.header
import email.policy
import hashlib
import json
import logging
import ssl
import sys
from typing import Any

from aiosmtpd.smtp import SMTP, AuthResult

REFUSED_RECIPIENTS = {
    "unknown@example.com": "550 5.1.1 No such user",
    "busy@example.com": "451 4.2.0 Try later",
    "relay@example.com": "554 5.7.1 Relay access denied",
}


class Mailbox:
    async def handle_MAIL(self, server, session, envelope, address, options):
        if address == "stranger@example.com":
            return "550 Sender not verified"
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return REFUSED_RECIPIENTS.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if envelope.rcpt_tos == ["small@example.com"]:
            return "552 5.3.4 Message too big"
        message: Any = email.message_from_bytes(envelope.content, policy=email.policy.default)
        seen = {
            "tls": server.transport.get_extra_info("ssl_object") is not None,
            "logged_in": bool(session.authenticated),
            "recipients": envelope.rcpt_tos,
            "headers": {
                name: str(email.header.make_header(email.header.decode_header(value))).replace("\r\n", "")
                for name, value in message.raw_items()
            },
            "text": message.get_body().get_content(),
            "files": [
                [part.get_filename(), part.get_content_type(), hashlib.sha256(part.get_content()).hexdigest()]
                for part in message.iter_attachments()
            ],
        }
        print(json.dumps(seen), flush=True)
        return "250 OK"


def authenticate(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (b"caja@example.com", b"p@ss:/#1"), handled=False)


async def main(mode, certificate):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    options = {"hostname": "localhost", "authenticator": authenticate, "auth_require_tls": mode != "smtps"}
    if mode == "starttls":
        options["tls_context"] = context
    loop = asyncio.get_running_loop()
    server = await loop.create_server(
        lambda: SMTP(Mailbox(), **options), "127.0.0.1", 0, ssl=context if mode == "smtps" else None
    )
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)


logging.disable()
asyncio.run(main(*sys.argv[1:]))
