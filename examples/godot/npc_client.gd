extends Node
## Starts `npc serve` and talks to it over loopback TCP. It never blocks a frame.

## Every event of the bridge, as the dictionary that was sent.
signal received(event: Dictionary)
## The bridge could not be started or reached, or has gone.
signal lost(reason: String)

const PATIENCE_SECONDS = 60.0
const RETRY_SECONDS = 0.2

## The npc command: a name on the path, or the launcher in a shipped folder.
## Leave it empty to use a bridge that is running already, with its token in NPC_TOKEN.
@export var program := "npc"
@export var model := "default"
@export var port := 47311

var _peer := StreamPeerTCP.new()
var _token := ""
var _unsent := PackedByteArray()
var _unread := ""
var _connected := false
var _waited := 0.0
var _next_try := 0.0


func _enter_tree() -> void:
	_token = OS.get_environment("NPC_TOKEN")
	if program.is_empty():
		return
	if _token.is_empty():
		_token = Crypto.new().generate_random_bytes(24).hex_encode()
		OS.set_environment("NPC_TOKEN", _token)
	var arguments := ["serve", "--once", "--port", str(port), "--model", model]
	if OS.create_process(program, arguments) == -1:
		_waited = PATIENCE_SECONDS


func _exit_tree() -> void:
	_peer.disconnect_from_host()


func _process(delta: float) -> void:
	_peer.poll()
	var status := _peer.get_status()
	if status == StreamPeerTCP.STATUS_CONNECTED:
		if not _connected:
			_connected = true
			_peer.set_no_delay(true)
		_write()
		_read()
	elif _connected:
		_give_up("The bridge has closed.")
	elif _waited >= PATIENCE_SECONDS:
		_give_up('No bridge answered on port %d. Is "%s" installed?' % [port, program])
	elif status != StreamPeerTCP.STATUS_CONNECTING and _waited >= _next_try:
		_next_try = _waited + RETRY_SECONDS
		_peer.disconnect_from_host()
		_peer.connect_to_host("127.0.0.1", port)
	_waited += delta


## Sends a request. Those made before the bridge is up wait for it.
func send(op: String, fields: Dictionary = {}) -> void:
	var request := fields.duplicate()
	request["op"] = op
	request["token"] = _token
	_unsent.append_array((JSON.stringify(request) + "\n").to_utf8_buffer())


func _write() -> void:
	if _unsent.size() > 0:
		var sent: int = _peer.put_partial_data(_unsent)[1]
		_unsent = _unsent.slice(sent)


func _read() -> void:
	var waiting := _peer.get_available_bytes()
	if waiting <= 0:
		return
	# The bridge sends only ASCII, so no read can end inside a character.
	var lines: Array = Array((_unread + _peer.get_string(waiting)).split("\n"))
	_unread = lines.pop_back()
	for line in lines:
		received.emit(JSON.parse_string(line))


func _give_up(reason: String) -> void:
	set_process(false)
	lost.emit(reason)
