"""Measure what the metering proxy adds to a call, beside a direct call from the same OpenAI client.

python benchmarks/proxy.py [--calls 300]

The model is a stand-in that answers at once. The two ways take turns, so both meet the same load.
"""

import argparse
import sys
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from openai import OpenAI

from chemproto.meter import Meter
from chemproto.models import Models
from chemproto.models.proxy import metered_endpoint

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from scripted import Scripted, says

ROW = "paracetamol,151.16,1.35,49.33\n"


def stand_in(request):
    tokens = len(request["messages"][0]["content"]) // 2
    return says("aspirin, caffeine", usage={"prompt_tokens": tokens, "completion_tokens": 5})


def milliseconds(agent, messages):
    started = perf_counter()
    agent.chat.completions.create(model="scripted", messages=messages)
    return 1000 * (perf_counter() - started)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=300)
    calls = parser.parse_args().calls
    print("| Rows in the prompt | Direct, ms | Proxy, ms | Added: median | 90th percentile |\n|--:|--:|--:|--:|--:|")
    with Scripted(stand_in) as server, Models([server.spec()]) as models:
        chat = partial(models.client(server.spec()).chat, meter=Meter())
        with metered_endpoint(chat, "scripted") as endpoint:
            agents = (
                OpenAI(base_url=server.url, api_key="none"),
                OpenAI(base_url=endpoint.base_url, api_key=endpoint.api_key),
            )
            for rows in (1, 30, 400, 4000):
                messages = [{"role": "user", "content": ROW * rows}]
                pairs = [[milliseconds(agent, messages) for agent in agents] for _ in range(calls)]
                direct, proxied = map(median, zip(*pairs, strict=True))
                added = [through - straight for straight, through in pairs]
                figures = direct, proxied, median(added), quantiles(added, n=10)[-1]
                print(f"| {rows:,} |", *(f"{figure:.2f} |" for figure in figures))


if __name__ == "__main__":
    main()
