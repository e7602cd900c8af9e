from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from npc_authoring import Place
from npc_runtime.agent.events import Retrieved
from npc_runtime.agent.turn import Turn
from npc_runtime.graph.node import Exit, Holds, Node, Template
from npc_runtime.graph.scope import Scope
from npc_runtime.knowledge.passages import Filter


class Retrieve(Node):
    """Searches the character's lore. The reply may state what it finds."""

    runs_ahead = True

    query: Template = "{{line}}"
    filters: tuple[Filter, ...] = ()
    """Each compares a passage's metadata with a variable or a value."""
    limit: int = Field(default=2, ge=1, le=20)
    default_exit: Exit = ""
    miss_exit: Annotated[str | None, Holds.EXIT] = None
    """Taken when nothing is found. By default, the default exit."""

    def run(self, turn: Turn) -> str:
        def search() -> None:
            if (lore := turn.state.lore) and turn.encoders:
                query = turn.render(self.query)
                turn.passages = tuple(lore.search(query, turn.variables, self.filters, self.limit))

        search()
        turn.after_pause["passages"] = search
        turn.emit(Retrieved, tuple(passage.id for passage in turn.passages))
        return self.default_exit if turn.passages or self.miss_exit is None else self.miss_exit

    def warm(self, turn: Turn) -> None:
        if turn.in_background and turn.encoders and (lore := turn.state.lore):
            lore.search(turn.state.role.character.name, turn.variables)

    def mistakes(self, scope: Scope) -> Iterator[tuple[Place, str]]:
        yield from super().mistakes(scope)
        for at, given in enumerate(self.filters):
            yield from ((("filters", at), m) for m in scope.variable(given.variable or ""))
