from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import pytest
from scripted import Scripted

from chemproto.meter import Meter
from chemproto.models import Models


@pytest.fixture
def talk():
    """Script a server and connect to it; gives the server, the models, a meter and `chat(prompt, **options)`."""

    def chat(client, meter, prompt="one two three", max_tokens=50, **options):
        return client.chat([{"role": "user", "content": prompt}], max_tokens, meter=meter, **options)

    def connect(*steps, key=None, warm_up="OK", limits=None, pages=None, **settings):
        server = stack.enter_context(Scripted(*steps, key=key, warm_up=warm_up, pages=pages))
        spec, meter = server.spec(**settings), Meter(limits)
        models = stack.enter_context(Models([spec]))
        return SimpleNamespace(
            server=server, models=models, meter=meter, chat=partial(chat, models.client(spec), meter)
        )

    with ExitStack() as stack:
        yield connect


@pytest.fixture
def waits(monkeypatch):
    """The waits between retries, noted instead of slept."""
    noted = []
    monkeypatch.setattr("chemproto.models.client.sleep", noted.append)
    return noted
