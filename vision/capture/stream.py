"""A stream, such as a phone's IP-camera app serves, as a source of frames."""

import base64
import http.client
import re
import urllib.error
import urllib.parse
import urllib.request
from dataclasses import dataclass

import cv2

from vision.capture.frame_source import Fault, Frames, SourceError
from vision.capture.opencv import live_frames

TIMEOUT = 2.5  # seconds for a stream to answer


@dataclass(frozen=True)
class Stream:
    url: str
    is_remote = True

    @property
    def name(self) -> str:
        """Fit to show. A password may stand before the host, in the path or in the query."""
        scheme, rest = self.url.split("://", 1)
        return f"{scheme}://{re.split('[/?#]', rest.rpartition('@')[2])[0]}"

    @property
    def may_repeat_frames(self) -> bool:
        return self.url.lower().startswith("rtsp")

    def frames(self) -> Frames:
        wait = round(TIMEOUT * 1000)
        settings = [
            cv2.CAP_PROP_OPEN_TIMEOUT_MSEC,
            2 * wait,
            cv2.CAP_PROP_READ_TIMEOUT_MSEC,
            wait,
            cv2.CAP_PROP_N_THREADS,
            1,
        ]
        capture = cv2.VideoCapture(self.url, cv2.CAP_FFMPEG, settings)
        if not capture.isOpened():
            raise SourceError(self.name, self._why_not())
        return live_frames(capture)

    def _why_not(self) -> Fault:
        """OpenCV does not say, so the server is asked once more."""
        parts = urllib.parse.urlsplit(self.url)
        if parts.scheme not in ("http", "https"):
            return "unplugged"
        request = urllib.request.Request(parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl())
        if parts.username:
            login = urllib.parse.unquote(f"{parts.username}:{parts.password or ''}")
            request.add_unredirected_header("Authorization", f"Basic {base64.b64encode(login.encode()).decode()}")
        try:
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=TIMEOUT).close()
        except urllib.error.HTTPError as refusal:
            refusal.close()
            return (
                "denied"
                if refusal.code in (401, 403)
                else "busy"
                if refusal.code in (409, 423, 429, 503)
                else "unplugged"
            )
        except (OSError, ValueError, http.client.HTTPException):
            pass
        return "unplugged"


def is_url(text: str) -> bool:
    return re.match("(http|rtsp)s?://", text, re.IGNORECASE) is not None
