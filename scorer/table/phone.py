"""What a phone that serves as the camera sends, and all that it is told in return."""

from dataclasses import dataclass
from typing import Literal

PHONE = "phone"  # as a source, and as the camera's name

PhoneFault = Literal["no_phone", "phone_locked", "phone_interrupted", "phone_denied", "phone_silent"]
PhoneNote = Literal["phone_turned", "phone_replaced", "phone_slow"]
PhoneTrouble = Literal["phone_locked", "phone_interrupted", "phone_denied"]  # those that a phone can report
Role = Literal["camera", "replaced", "unwanted"]  # unwanted: the table uses some other kind of camera


@dataclass(frozen=True)
class PhoneMessage:
    """With neither a frame nor a trouble, it only asks whether the phone is wanted."""

    session: str  # one visit to the phone's page
    number: int  # rises with each message of that session
    jpeg: bytes | None = None
    taken_at: float = 0  # in seconds, by the phone's clock
    trouble: PhoneTrouble | None = None
