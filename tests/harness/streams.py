"""Reads a live stream as a browser would."""

import http.client
import json
from urllib.parse import urlsplit

from accounts.credentials import COOKIE


class Stream:
    def __init__(self, site, campaign_id, cookie):
        self.connection = http.client.HTTPConnection(urlsplit(site).netloc, timeout=10)
        headers = {"Cookie": f"{COOKIE}={cookie}", "Accept-Encoding": "gzip"}
        self.connection.request("GET", f"/campaigns/{campaign_id}/live", headers=headers)
        self.response = self.connection.getresponse()

    def next(self):
        """The next event's name and data, or None once the stream has ended."""
        fields = {}
        while line := self.response.readline().decode():
            if line == "\n" and "data" in fields:
                return fields.get("event", "message"), json.loads(fields["data"])
            name, _, value = line.rstrip("\n").partition(": ")
            fields[name] = value
        return None

    def close(self):
        self.response.close()
        self.connection.close()
