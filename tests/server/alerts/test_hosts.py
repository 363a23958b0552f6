import pytest

from alchemists.errors import Problem
from alchemists.server.alerts.hosts import allowed_origin, listed_origin


@pytest.mark.parametrize(
    ("origin", "path"),
    [
        ("https://fcm.googleapis.com", "/fcm/send/dA_1:APA91b-x"),
        ("https://updates.push.services.mozilla.com", "/wpush/v2/gAAAAAB="),
        ("https://web.push.apple.com", "/QGx-_"),
        ("https://wns2-par02p.notify.windows.com", "/w/?token=BQYAAA%2bx%3d"),
    ],
)
def test_the_known_services_are_allowed(origin, path):
    assert allowed_origin(origin + path, ()) == allowed_origin(f"{origin}:443{path}", ()) == origin


@pytest.mark.parametrize(
    ("endpoint", "code"),
    [
        ("http://fcm.googleapis.com/x", "push_host_unlisted"),
        ("https://fcm.googleapis.com:8443/x", "push_host_unlisted"),
        ("https://fcm.googleapis.com.example.org/x", "push_host_unlisted"),
        ("https://storage.googleapis.com/x", "push_host_unlisted"),
        ("https://notpush.apple.com/x", "push_host_unlisted"),
        ("https://xn--.push.apple.com/x", "push_host_unlisted"),
        ("https://example.org/.push.apple.com/x", "push_host_unlisted"),
        ("https://sub.push.example.org/x", "push_host_unlisted"),
        ("http://push.example.org/x", "push_host_unlisted"),
        ("https://127.0.0.1/x", "push_host_unlisted"),
        ("https://fcm.googleapis.com@example.org/x", "bad_subscription"),
        ("https://example.org\\.push.apple.com/x", "bad_subscription"),
        ("https://example.org#.push.apple.com/x", "bad_subscription"),
        ("https://fcm.googleapis.com/x\r\nHost: example.org", "bad_subscription"),
        ("https://fcm.googleapis.com/x\n", "bad_subscription"),
        ("file:///x", "bad_subscription"),
        ("", "bad_subscription"),
    ],
)
def test_no_other_address_is(endpoint, code):
    with pytest.raises(Problem) as refusal:
        allowed_origin(endpoint, ["https://push.example.org"])
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("Push.Example.org", "https://push.example.org"),
        ("https://push.example.org:443/", "https://push.example.org"),
        ("push.example.org:8443", "https://push.example.org:8443"),
        ("http://localhost:8080", "http://localhost:8080"),
    ],
)
def test_a_host_can_list_more(typed, origin):
    assert allowed_origin(f"{origin}/x", [listed_origin(typed)]) == origin


@pytest.mark.parametrize(
    "typed", ["", "*.example.org", "example.org/push", "ftp://example.org", "a.org:70000"]
)
def test_a_listed_host_must_be_one(typed):
    with pytest.raises(Problem, match="is not a host"):
        listed_origin(typed)
