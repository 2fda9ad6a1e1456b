"""Sending actions to a screen, as a front end would."""

import json


def act(screen, kind, **arguments):
    action = {"type": kind, "step": screen.view()["step"], **arguments}
    return json.loads(json.dumps(screen.handle(action)))


def do(screen, kind, **arguments):
    """Send an action that should be accepted, and return the new view."""
    assert act(screen, kind, **arguments) == {}
    return json.loads(json.dumps(screen.view()))
