"""Fixtures. A test that only posts takes `account`; one that breaks MH, kills or needs flags takes `site`."""
import os
from contextlib import closing

import pytest

pytest.register_assert_rewrite("support")

from support import Endpoint, Issuer, Postgres, Simulator, Site, clients  # noqa: E402


@pytest.fixture(scope="session")
def sample_issuer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    Simulator(folder).process.stop()
    return Issuer(folder)


@pytest.fixture(scope="session")
def shared_site(request, tmp_path_factory, sample_issuer):
    """SHARED_STORE=postgresql moves it, and so most tests, from SQLite."""
    on_postgres = os.environ.get("SHARED_STORE") == "postgresql"
    database = request.getfixturevalue("postgres").new_database() if on_postgres else None
    with closing(Site(tmp_path_factory.mktemp("shared"), sample_issuer, database)) as site:
        yield site


@pytest.fixture
def account(shared_site):
    """A new account on the gateway that tests share. Leave none of its documents pending."""
    yield shared_site.new_account()
    shared_site.mh.heal()
    shared_site.check_alive()


@pytest.fixture
def mh(shared_site, account):
    """The simulated MH behind `account`."""
    return shared_site.mh


@pytest.fixture
def site(tmp_path, sample_issuer):
    """A store and a simulated MH for this test alone. Call `serve` with flags, or just `new_account`."""
    with closing(Site(tmp_path, sample_issuer)) as site:
        yield site


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as server:
        yield server


@pytest.fixture
def cluster(tmp_path, sample_issuer, postgres):
    """Like `site`, on PostgreSQL: each `serve` starts one more node."""
    with closing(Site(tmp_path / "cluster", sample_issuer, postgres.new_database())) as site:
        yield site


@pytest.fixture
def endpoint():
    with closing(Endpoint()) as endpoint:
        yield endpoint


@pytest.fixture(scope="session")
def installed_clients(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clients")
    clients.install(folder)
    return folder


@pytest.fixture(scope="module", params=clients.LANGUAGES)
def driver(request, installed_clients):
    with closing(clients.Driver(installed_clients, request.param)) as driver:
        yield driver


@pytest.fixture(scope="module")
def chromium(tmp_path_factory):
    from support.browser import Browser  # Only the console's tests need Selenium.
    with closing(Browser(tmp_path_factory.mktemp("downloads"))) as browser:
        yield browser


@pytest.fixture
def browser(chromium):
    yield chromium
    assert chromium.leave() == []
