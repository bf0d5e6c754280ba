"""What the end-to-end tests share: real processes on loopback, and a client to drive them."""
from .accounts import Account, Issuer
from .client import Client, Response
from .postgres import Postgres
from .process import BINARY, ROOT, Process, run
from .sales import TAXPAYER, sale
from .simulator import Simulator
from .site import Gateway, Site
from .waiting import eventually, in_background

__all__ = ["Account", "BINARY", "Client", "Gateway", "Issuer", "Postgres", "Process", "ROOT", "Response", "Simulator",
           "Site", "TAXPAYER", "eventually", "in_background", "run", "sale"]
