"""Which operations a model is shown for a question: all of a small library, or the few that fit it best."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING

from chemproto.errors import InputError, unknown
from chemproto.grounding.vocabulary import degrees
from chemproto.harness.arm import Arm
from chemproto.operations import Library, Operation
from chemproto.plans import Plan, operations_in, parse
from chemproto.words import Aliases, words

if TYPE_CHECKING:
    from chemproto.routing import Router
    from chemproto.routing.encoders import Floats

# Shown beside a named plan that takes any property, which names none itself.
EVERYDAY = ("mol_weight", "logp")
NUMBER = re.compile(r"(?<![\w.])\d*\.?\d+\b")
FIRST_CLAUSE = re.compile(r".+?(?=[:;]| \(|\.$|$)")


class Retriever:
    def __init__(self, arm: Arm, library: Library) -> None:
        self.arm, self.library = arm, library
        self._is_cold = not arm.columns  # declared columns need no router
        for name in arm.columns:
            if name not in library:
                raise InputError(f"arm {arm.name!r}: in columns: {unknown('operation', name, library)}")
            if not is_property(library[name]):
                raise InputError(f"arm {arm.name!r}: {name} is no plain property of a molecule, so it makes no column")

    @cached_property
    def router(self) -> "Router":
        return self._make_router(self.arm.router)

    @cached_property
    def cosine(self) -> "Router":
        """The study's router, which needs nothing but a vector."""
        return self.router if self.arm.router == "flat" else self._make_router("flat")

    @cached_property
    def vectors(self) -> "dict[str, Floats]":
        """Of each operation's name and description."""
        from chemproto.routing.store import vectors_of

        routes = self.cosine.routes
        vectors = vectors_of([route.summary for route in routes], self.cosine.encoder)
        return {route.name: vector for route, vector in zip(routes, vectors, strict=True)}

    def _make_router(self, name: str | None) -> "Router":
        from chemproto.routing import load_encoder, make_router, routes_of

        router = make_router(name, routes_of(self.library.offered), load_encoder(self.arm.encoder))
        router.route("Load the encoder.")
        return router

    def warm(self) -> None:
        if self._is_cold:
            self.retrieve("Load the router, if the library is large enough to need it.")
            self._is_cold = False

    def retrieve(self, question: str) -> list[Operation]:
        if len(self.library.offered) <= self.arm.retrieve:
            return list(self.library.offered)
        # A threshold draws the router to numbered operations, and yet a number may be part of a name: ask both ways.
        wordings = dict.fromkeys([NUMBER.sub("", question).strip() or question, question])
        routings = [self.router.route(wording, top=self.arm.retrieve) for wording in wordings]
        rankings = [[*routing.chosen, *(each.name for each in routing.candidates)] for routing in routings]
        routed = (name for place in zip_longest(*rankings) for name in place if name)
        return [self.library[name] for name in dict.fromkeys([*self.named(question), *routed])][: self.arm.retrieve]

    def named(self, question: str) -> list[str]:
        """The operations that the question names outright, which a router can miss among their siblings."""
        return [owners[0] for _, owners in self._aliases.find(words(question)) if len(owners) == 1]

    @cached_property
    def _aliases(self) -> Aliases[str]:
        return Aliases((phrase, each.name) for each in self.library.offered for phrase in _phrases(each))

    def operations(self, question: str) -> list[Operation]:
        """Those retrieved, and the properties that the named plans among them work on."""
        return self.with_parts(self.retrieve(question))

    def with_parts(self, operations: Sequence[Operation]) -> list[Operation]:
        names = [operation.name for operation in operations]
        for named in (operation for operation in operations if operation.plan):
            parts = (self.library[name] for name in operations_in(parse(named.plan), self.library))
            names += [part.name for part in parts if part.per_molecule and not part.plan]
            names += EVERYDAY if any(parameter.type == "value" for parameter in named.parameters) else ()
        return [self.library[name] for name in dict.fromkeys(names)]

    @cached_property
    def usable(self) -> frozenset[str]:
        """All that an arm can learn of: the operations offered, and the properties that those work on."""
        return frozenset(operation.name for operation in self.with_parts(self.library.offered))

    def require_usable(self, plan: Plan) -> None:
        """A model may know of other operations, from an example or by guessing. No table could hold those."""
        for name in operations_in(plan, self.library):
            if name not in self.usable:
                raise InputError(f"{name} is not in this run's library")

    def properties(self, question: str) -> list[Operation]:
        """What a table may hold."""
        declared = [self.library[name] for name in self.arm.columns]
        return declared or list(filter(is_property, self.operations(question)))


def _phrases(operation: Operation) -> list[str]:
    """What it is called, less the shortest names: element symbols are English words too."""
    adjectives = [form for each in (*operation.high, *operation.low) for form in degrees(each)]
    return [phrase for phrase in (operation.name, *operation.aliases, *adjectives) if len(phrase) > 2]


def is_property(operation: Operation) -> bool:
    needs_nothing = all(parameter.default is not None for parameter in operation.parameters)
    return operation.per_molecule and not operation.plan and needs_nothing


def gist(operation: Operation) -> str:
    """The description up to its small print."""
    clause = FIRST_CLAUSE.match(operation.description)
    return clause.group() if clause else operation.name


def usage(operation: Operation) -> str:
    """How a plan calls it."""
    required = [f"{parameter.name}=..." for parameter in operation.parameters if parameter.default is None]
    return f"{operation.name}({', '.join(required)})" if required else operation.name


def listing(operations: Sequence[Operation]) -> str:
    return "\n".join(f"{usage(operation)}: {gist(operation)}" for operation in operations)
