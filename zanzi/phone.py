"""Joins the phone's port to the source of frames that it feeds."""

import secrets
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from scorer.table.camera import CameraError, CameraView, Mark, PhoneView
from scorer.table.outline import turned
from scorer.table.phone import PhoneMessage, Role
from vision.capture.phone import Phone
from vision.errors import UnreadableError


def deliver(message: PhoneMessage, phone: Phone) -> Role:
    """Raises CameraError."""
    try:
        if message.jpeg is not None:
            phone.receive(message.session, message.number, message.taken_at, message.jpeg)
        elif message.trouble:
            phone.report(message.session, message.number, message.trouble)
    except UnreadableError as error:
        raise CameraError(f"{error}.") from None
    return "replaced" if phone.is_replaced(message.session) else "camera"


def as_the_phone_sees(view: CameraView) -> CameraView:
    """Its own picture is not rotated."""

    def turned_back(mark: Mark) -> Mark:
        (x0, y0), (x1, y1) = (turned(corner, -(view.rotation or 0)) for corner in (mark.box[:2], mark.box[2:]))
        return replace(mark, box=(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)))

    return replace(view, marks=tuple(map(turned_back, view.marks)))


@contextmanager
def port_without_a_table(phone: Phone, host: str) -> Iterator[str]:
    """Gives the address for the phone. Its key and certificate last for this run only. Raises UnreadableError."""
    from web.address import tablet_address
    from web.listening import ServerError
    from web.phone_port import PhonePort

    def hear(message: PhoneMessage) -> PhoneView:
        return PhoneView(deliver(message, phone))

    key = secrets.token_hex(16)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(PhonePort(hear, lambda: key, lambda: tablet_address(host, 0), Path(folder), host)) as port,
    ):
        try:
            url = port.open().url
        except ServerError as error:
            raise UnreadableError(str(error)) from None
        yield url
