extends Control
## A toll keeper. The game owns the toll, the purse and the gate; he only speaks of them.

const Client = preload("res://npc_client.gd")
const Voice = preload("res://npc_voice.gd")
const LOWEST_TOLL = 4
const MOUTHS = {
	"closed": Vector2(60, 4),
	"small": Vector2(48, 12),
	"open": Vector2(56, 36),
	"wide": Vector2(76, 20),
	"round": Vector2(28, 28),
	"teeth": Vector2(64, 10),
}

var toll := 8
var purse := 5
var is_open := false

var _turn := 0
var _lines_in_flight := 0

@onready var _client: Client = $Client
@onready var _voice: Voice = $Voice
@onready var _mouth: ColorRect = $Face/Mouth
@onready var _subtitle: Label = $Subtitle
@onready var _status: Label = $Status
@onready var _line: LineEdit = $Line


func _ready() -> void:
	_client.received.connect(_on_received)
	_client.lost.connect(_status.set_text)
	_voice.mouth_changed.connect(_on_mouth_changed)
	_line.text_changed.connect(_on_typed)
	_line.text_submitted.connect(say)
	_line.grab_focus()
	_client.send("open", {"character": ProjectSettings.globalize_path("res://keeper.yaml")})


func say(text: String) -> void:
	if _voice.is_speaking():
		_client.send("cancel", {"played": _voice.interrupt(_turn)})
	_client.send("say", {"text": text})
	_lines_in_flight += 1
	_line.clear()
	_subtitle.text = ""


func _on_typed(text: String) -> void:
	_client.send("draft", {"text": text})


func _on_received(event: Dictionary) -> void:
	var kind: String = event["event"]
	if kind == "done":
		_lines_in_flight -= 1
	elif kind == "notice" or kind == "error":
		push_warning(event["message"])
	elif kind == "opened":
		_show_status()
	# While a newer line is on its way, what still arrives belongs to a reply that was cut off.
	if _lines_in_flight != 1:
		return
	_turn = int(event.get("turn", _turn))
	match kind:
		"sentence":
			_subtitle.text += event["text"] + " "
		"audio":
			_voice.enqueue(event)
		"revoiced":
			_voice.revoice(event)
		"paused":
			_haggle(event["values"])
		"tool_call":
			_open_gate()


func _haggle(values: Dictionary) -> void:
	if values["act"] != "offer" or is_open:
		_client.send("resume")
		return
	toll = int(clamp(values["amount"], max(LOWEST_TOLL, toll - 3), toll))
	_client.send("set", {"variables": {"toll": toll}})
	_client.send("resume", {"node": "quote"})
	_show_status()


func _open_gate() -> void:
	if not is_open and purse >= toll:
		purse -= toll
		is_open = true
	var result := "You opened the gate." if is_open else "The traveller could not pay."
	_client.send("resume", {"node": "opened" if is_open else "refused", "result": result})
	_show_status()


func _on_mouth_changed(shape: String) -> void:
	_mouth.size = MOUTHS[shape]
	_mouth.position = Vector2(80, 140) - MOUTHS[shape] / 2


func _show_status() -> void:
	_status.text = (
		"Toll %d. Purse %d. The gate is %s." % [toll, purse, "open" if is_open else "shut"]
	)
