extends AudioStreamPlayer
## Plays the bridge's audio events back to back, and follows the mouth.

## A sentence has started to sound.
signal began(text: String)
## One of closed, small, open, wide, round and teeth.
signal mouth_changed(shape: String)

var _waiting := []
var _mouths := []
var _shape := "closed"
var _turn := 0
var _finished_seconds := 0.0
## The length of the sounding sentence as it was first sent, which is what `played` counts in.
var _sent_seconds := 0.0


func _process(_delta: float) -> void:
	if not playing:
		_advance()
	var shape := "closed"
	for mouth in _mouths:
		if mouth[0] <= get_playback_position():
			shape = mouth[1]
	if shape != _shape:
		_shape = shape
		mouth_changed.emit(shape)


func enqueue(audio: Dictionary) -> void:
	audio["seconds"] = Marshalls.base64_to_raw(audio["pcm"]).size() / 2.0 / audio["rate"]
	_waiting.append(audio)


## The mood has changed: a sentence that is still waiting gets new sound.
func revoice(audio: Dictionary) -> void:
	for waiting in _waiting:
		if waiting["turn"] == audio["turn"] and waiting["text"] == audio["text"]:
			waiting["pcm"] = audio["pcm"]
			waiting["mouths"] = audio["mouths"]


func is_speaking() -> bool:
	return playing or not _waiting.is_empty()


## Stops. Returns the seconds of this turn that were heard, for the bridge's `cancel`.
func interrupt(turn: int) -> float:
	var heard := _finished_seconds
	if playing:
		heard += _sent_seconds * get_playback_position() / stream.get_length()
	stop()
	stream = null
	_waiting.clear()
	return heard if turn == _turn else 0.0


func _advance() -> void:
	if stream != null:
		_finished_seconds += _sent_seconds
		stream = null
	_mouths = []
	if _waiting.is_empty():
		return
	var audio: Dictionary = _waiting.pop_front()
	if int(audio["turn"]) != _turn:
		_turn = int(audio["turn"])
		_finished_seconds = 0.0
	var clip := AudioStreamWAV.new()
	clip.format = AudioStreamWAV.FORMAT_16_BITS
	clip.mix_rate = int(audio["rate"])
	clip.data = Marshalls.base64_to_raw(audio["pcm"])
	stream = clip
	_sent_seconds = audio["seconds"]
	_mouths = audio["mouths"]
	play()
	began.emit(audio["text"])
