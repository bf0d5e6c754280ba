"""What the end-to-end tests share: real processes on loopback, and a client to drive them."""
from .accounts import Account, Issuer
from .client import Client, Response
from .endpoint import Endpoint
from .postgres import Postgres
from .process import BINARY, ROOT, Process, run
from .sales import EXAMPLE_NAMES, RESCINDED, TAXPAYER, credit_note, example, number_of, sale, tax_credit
from .simulator import ALWAYS, Simulator
from .site import Gateway, Site
from .waiting import at_once, eventually, in_background

__all__ = ["Account", "BINARY", "Client", "Gateway", "Issuer", "Postgres", "Process", "ROOT", "Response", "Simulator",
           "Site", "TAXPAYER", "EXAMPLE_NAMES", "Endpoint", "RESCINDED", "at_once", "credit_note", "eventually",
           "example", "in_background", "number_of", "run", "sale", "tax_credit", "ALWAYS"]
