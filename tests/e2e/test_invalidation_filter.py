"""GET /v1/documents?invalidation=."""
from support import RESCINDED, sale


def test_documents_are_listed_by_their_last_invalidation(account, mh):
    def listed(status):
        return [document["id"] for document in account.rows("/v1/documents", invalidation=status)]

    account.issue(sale())
    document = account.issue(sale())
    mh.fault("hold_reply", service="invalidate")
    account.act(document, "invalidate", RESCINDED, wait=False).expect(202)
    mh.wait_until_holding()
    assert (listed("pending"), listed("accepted"), listed("rejected")) == ([document["id"]], [], [])
    mh.release()
    account.wait_until(document, "invalidated")
    assert (listed("pending"), listed("accepted"), listed("rejected")) == ([], [document["id"]], [])
    assert account.get("/v1/documents", invalidation="done").faults
