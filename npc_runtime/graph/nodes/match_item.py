from npc_runtime.agent.turn import Turn
from npc_runtime.graph.judging import report
from npc_runtime.graph.node import Exit, Node, VariableName
from npc_runtime.reading.stock import match_item


class MatchItem(Node):
    """Finds the item of `agent.stock` that the line is about, and binds its price for this turn.

    A line that names nothing stays with the last item. One that names two, or something that is
    not in stock, binds nothing.
    """

    runs_ahead = True

    item_variable: VariableName = "item"
    price_variable: VariableName = "price"
    found_exit: Exit = ""
    not_found_exit: Exit = ""

    def run(self, turn: Turn) -> str:
        state = turn.state
        item = match_item(turn.line, list(state.stock), state.conversation.item, state.language)
        turn.change(lambda: state.update(item=item))

        def bind() -> None:
            price = state.stock.get(item or "")
            turn.values[self.item_variable] = None if price is None else item
            turn.values[self.price_variable] = price

        bind()
        turn.after_pause["item"] = bind
        report(
            turn, {name: turn.values[name] for name in (self.item_variable, self.price_variable)}
        )
        return self.not_found_exit if item is None else self.found_exit
