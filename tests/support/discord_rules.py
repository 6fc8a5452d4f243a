"""Rules that Discord documents and simcord does not keep, in process and over the bridge."""

from functools import partial
from unittest.mock import patch

from simcord.http import router


def documented_rules():
    return patch.object(router, "dispatch", partial(_dispatch, router.dispatch))


def _dispatch(dispatch, backend, method, path, **details):
    kind, id_, *rest = [*path.strip("/").split("/"), ""]
    channel = backend.channels.get(int(id_)) if kind == "channels" else None
    code = _is_unlisted(method, details.get("json")) and 50035
    if channel and (thread := channel.thread_metadata):
        standing = backend.messages.get(channel.id, {}).values()
        channel.message_count = sum(not message.is_ephemeral for message in standing)
        if rest[0] == "messages" and method in ("POST", "PATCH"):
            if thread.locked:
                code = 160005
            elif thread.archived and method == "PATCH":
                code = 50083
            elif thread.archived:
                backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})
    if code:
        fault = {"method": method, "path": path, "status": 400, "code": code, "times": 1}
        backend.faults.insert(0, fault | {"message": "refused as documented"})
    return dispatch(backend, method, path, **details)


def _is_unlisted(method, body):
    """Whether it shows a picture that is not among its `attachments`."""
    if method not in ("POST", "PATCH") or not isinstance(body, dict):
        return False
    message = body.get("data") or body
    return "'media':" in str(message.get("components")) and not message.get("attachments")
